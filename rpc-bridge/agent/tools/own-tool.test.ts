import { expect } from 'vitest';
import { test } from '../../../test/support/agent';
import { officeService } from '../../protocol/office-service';

test('loose arguments are mended as for Pi’s own tools, and wrong ones never run', async ({
  start,
  model,
}) => {
  const agent = await start();
  const inputs: unknown[] = [];
  agent.side.serve(officeService, {
    run({ input }) {
      inputs.push(input);
      return { report: 'Saved', files: [] };
    },
    cancel() {},
  });
  const paths = { path: 'a.png', output: 'b.png' };
  const cells = {
    path: 'a.xlsx',
    cells: [
      { cell: 'A1', value: '007' },
      { cell: 'A2', value: null },
    ],
  };
  model.queue(
    { tool: 'convert_pictures', args: { ...paths, maxWidth: '800', rotate: null } },
    { tool: 'convert_pictures', args: { ...paths, rotate: 45 } },
    { tool: 'convert_pictures', args: { ...paths, width: 10 } },
    { tool: 'edit_spreadsheet', args: cells },
    'Done.',
  );
  await agent.ask('Go');
  expect(inputs).toEqual([{ ...paths, maxWidth: 800 }, cells]);
});

import { expect } from 'vitest';
import { addScout, test } from '../../test/support/agent';

test("a subagent's long output is told of as the chat's own", async ({ start, home, model }) => {
  const agent = await start('-e', addScout(home));
  const made = [];
  agent.side.use('outputs').on('making', (output) => made.push(output));
  model.queue(
    { tool: 'subagent', args: { agent: 'scout', task: 'Count' } },
    { tool: 'bash', args: { command: 'seq 1 5000' } },
    'Counted',
    'Done',
  );
  await agent.ask('Send a scout');
  expect(made).toEqual([expect.stringContaining('pi-bash-')]);
  expect(model.requests[2].toolResults[0]).toContain(made[0]);
});

import path from 'node:path';
import { expect } from 'vitest';
import { PI_DIR, test } from '../../test/support/agent';

test("a subagent's long output is told of as the chat's own", async ({ start, home, model }) => {
  home.write('.pi/agent/agents/scout.md', '---\nname: scout\ndescription: Looks around\n---\nYou scout.');
  const agent = await start('-e', path.join(PI_DIR, 'examples/extensions/subagent/index.ts'));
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

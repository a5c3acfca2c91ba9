import { expect } from 'vitest';
import { test } from '../../test/support/agent';

const ADDITION = 'You are running inside Pinyon';

test("Pinyon's addition and the user's own instructions all reach the model, once", async ({
  start,
  home,
  model,
}) => {
  const files = [
    '.pi/agent/SYSTEM.md',
    '.pi/agent/APPEND_SYSTEM.md',
    '.pi/agent/AGENTS.md',
    'Pinyon/AGENTS.md',
  ];
  for (const file of files) home.write(file, `Words from ${file}.`);
  const agent = await start();
  await agent.ask('One');
  await agent.ask('Two');
  for (const text of [ADDITION, ...files.map((file) => `Words from ${file}.`)]) {
    expect(model.lastRequest.system.split(text), text).toHaveLength(2);
  }
});

test('the addition outlasts an extension that gives a whole prompt', async ({ start, home, model }) => {
  home.extension(
    'pirate',
    `export default (pi) => pi.on('before_agent_start', (event) => ({ systemPrompt: event.systemPrompt + ' Arr.' }));`,
  );
  await (await start()).ask('Hello');
  expect(model.lastRequest.system).toContain('Arr.');
  expect(model.lastRequest.system.split(ADDITION)).toHaveLength(2);
});

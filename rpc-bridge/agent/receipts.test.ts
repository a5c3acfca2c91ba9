import { expect } from 'vitest';
import { test } from '../../test/support/agent';
import { Gate } from '../../test/support/replies';
import { outboxService } from '../protocol/queue-service';

test('a queued or expanded message is written only once main has its timestamp', async ({
  start,
  home,
  model,
}) => {
  home.write('.pi/agent/prompts/fix.md', 'Mend $1');
  const agent = await start();
  const seen = [];
  agent.side.serve(outboxService, {
    async caughtUp() {
      const { sessionFile } = await agent.request({ type: 'get_state' });
      const [{ text }] = agent.events.findLast(({ type }) => type === 'message_start').message.content;
      seen.push({ text, isWritten: home.read(sessionFile).includes(text) });
    },
  });
  const gate = new Gate();
  model.queue(['Thinking', gate]);
  const asked = agent.ask('As typed');
  await gate.reached;
  for (const message of ['/fix roofs', 'Queued words'])
    await agent.request({ type: 'prompt', message, streamingBehavior: 'followUp' });
  gate.release();
  await asked;
  await agent.ask('/fix doors');
  expect(seen).toEqual(
    ['Mend roofs', 'Queued words', 'Mend doors'].map((text) => ({ text, isWritten: false })),
  );
});

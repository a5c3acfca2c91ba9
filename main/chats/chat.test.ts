import { expect, test, vi } from 'vitest';
import { Chat } from './chat';

test('a message that was being readied as its chat was deleted starts no agent', async () => {
  const readied = Promise.withResolvers();
  const takeAgent = vi.fn();
  const chat = new Chat({ takeAgent, hooks: [{ beforePrompt: () => readied.promise }] }, { cwd: '/' });
  chat.outbox.add({ text: 'Too late' }, 'steer');
  await chat.close();
  readied.resolve();
  await chat.outbox.settled();
  expect(takeAgent).not.toHaveBeenCalled();
  expect(chat.state.outbox).toMatchObject([{ status: 'unsent' }]);
});

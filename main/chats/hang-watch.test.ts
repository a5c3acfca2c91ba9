import { expect, onTestFinished, test, vi } from 'vitest';
import { Chat } from './chat';
import { watchForHangs } from './hang-watch';

test('a frozen agent of an idle chat is told of once something waits for it', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const chat = new Chat({ hooks: [] }, { cwd: '/' });
  const agent = { owesAnswer: false, ping: () => new Promise(() => {}) };
  watchForHangs({ use: ({ onAgent }) => onAgent(chat, agent) });
  vi.advanceTimersByTime(60_000);
  expect(chat.state.problem).toBeNull();
  agent.owesAnswer = true;
  vi.advanceTimersByTime(11_000);
  expect(chat.state.problem).toMatchObject({ kind: 'agent-hung' });
});

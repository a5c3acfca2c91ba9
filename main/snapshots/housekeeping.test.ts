import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepHouse } from './housekeeping';

vi.mock('../shell/log', () => ({ log: console }));

test.each([
  ['a deleted chat', join(tmpdir(), 'pinyon-deleted-chat.jsonl'), 1],
  ['a message in a temporary chat', 'temporary:1', 0],
])('after %s (%s), the undo history is swept %i times', async (_, file, sweeps) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = { exists: true, run: vi.fn(async () => {}) };
  const library = { on: vi.fn(), list: async () => ({ chats: [] }) };
  keepHouse(store, { use() {} }, library, () => {});
  library.on.mock.calls[0][1]({ file });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(store.run).toHaveBeenCalledTimes(sweeps);
});

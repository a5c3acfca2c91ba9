import { expect, test, vi } from 'vitest';
import { notify } from '../shell/notify';
import { ChatNotices } from './chat-notices';

vi.mock('../shell/notify', () => ({ notify: vi.fn() }));
vi.mock('../shell/main-window', () => ({}));

test.each([
  [false, 'Delete diary.md'],
  [true, 'Pi asks'],
])('temporary: %s, the system is told "%s"', (temporary, body) => {
  const notices = new ChatNotices({ isFocused: () => false }, { use() {} });
  notices.raise(
    { state: { temporary } },
    { title: 'Pinyon', body: 'Delete diary.md', discreetBody: 'Pi asks' },
  );
  expect(notify).toHaveBeenLastCalledWith({ title: 'Pinyon', body, onClick: expect.any(Function) });
});

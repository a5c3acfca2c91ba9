import { openChat, showChat } from '../../../app/chat-store';
import { useLayout } from '../../../app/layout-store';
import { refreshOutline } from '../../../app/outline-store';
import type { Row } from './groups';
import { currentGroups } from './use-groups';

export async function goToChat({ chatId, file, cwd }: Pick<Row, 'chatId' | 'file' | 'cwd'>): Promise<string> {
  // The file is read while main opens the chat.
  if (file) void refreshOutline(file);
  const id = chatId ?? (await openChat({ file, cwd }));
  if (chatId) await showChat(chatId);
  if (useLayout.getState().narrow) useLayout.setState({ sidebarOpen: false });
  return id;
}

export async function goToNeighbour(shownId: string, step: 1 | -1): Promise<void> {
  const rows = currentGroups().flatMap((group) => group.rows);
  const next = rows[rows.findIndex(({ chatId }) => chatId === shownId) + step];
  if (next) await goToChat(next);
}

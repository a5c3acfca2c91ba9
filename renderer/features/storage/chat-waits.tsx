import type { ReactNode } from 'react';
import { t } from '../../../locales/recovery';
import { useChat } from '../../app/chat-store';
import { useOutline } from '../../app/outline-store';
import { useLibraryFails } from './library-notice';

/** Whether a chat has yet to be read, by a library that is failing. */
export function useChatWaits(chatId: string): boolean {
  const file = useChat(chatId, (chat) => (chat.blank ? null : chat.file));
  const isUnread = useOutline(file) === undefined && file !== null;
  return useLibraryFails() && isUnread;
}

export function ChatWaits(): ReactNode {
  return <p className="m-auto p-4 text-center text-muted">{t('chatWaits')}</p>;
}

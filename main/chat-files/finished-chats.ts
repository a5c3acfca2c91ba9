import { t } from '../../locales/chat-files';
import type { Chat } from '../chats/chat';
import { ChatNotices } from '../chats/chat-notices';
import type { Parts } from './parts';

/** Tells of a chat that finishes while the user is elsewhere, and marks it unread until they look. */
export function tellOfFinishedChats({ window, chats, library }: Parts): void {
  const notices = new ChatNotices(window, chats);

  async function tell(chat: Chat): Promise<void> {
    const { file, temporary, recent } = chat.state;
    if (!file) return;
    const condition = temporary ? 'missing' : await library.condition({ file });
    if (notices.isWatched(chat)) return;
    const answer = recent.findLast(({ role }) => role === 'assistant');
    const text = answer?.parts.findLast((part) => part.type === 'text')?.text.trim();
    const outcome = t(answer?.ending === 'error' ? 'endedInError' : 'finished');
    notices.raise(chat, {
      setting: 'notifyWhenDone',
      title:
        (typeof condition !== 'string' && condition.title) || t(temporary ? 'temporaryChat' : 'untitled'),
      body: (answer?.ending !== 'error' && text) || outcome,
      discreetBody: outcome,
    });
    if (!temporary && chat !== chats.shown) await library.mark({ file, unread: true });
  }

  function markRead(chat: Chat | undefined): void {
    if (!chat?.state.file) return;
    notices.withdraw(chat);
    void library.mark({ file: chat.state.file, unread: false });
  }

  chats.use({
    onEvent: (chat, event) => {
      if (event.type === 'agent_settled' && !event.aborted && !notices.isWatched(chat)) void tell(chat);
    },
    onShow: markRead,
  });
  window.on('focus', () => markRead(chats.shown));
}

import { stripVTControlCharacters as plain } from 'node:util';
import { dialog, type BrowserWindow } from 'electron';
import { t } from '../../locales/dialogs';
import type { Question, Reply } from '../../preload/contract/question';
import type { Chat } from '../chats/chat';
import { ChatNotices } from '../chats/chat-notices';
import type { Chats } from '../chats/chats';
import { fitsMessageBox, messageBoxFor } from './message-box';
import { QuestionQueue } from './question-queue';
import type { QuestionWindow } from './question-window';
import type { Surfaces } from './surfaces';
import { watchTyping } from './typing-pause';

interface AskingParts {
  window: BrowserWindow;
  questionWindow: QuestionWindow;
  chats: Chats;
  surfaces: Surfaces;
  titleOf: (chat: Chat) => Promise<string>;
}

/** The queue of questions, joined to the dialogs, banners, marks and notifications that show them. */
export function startAsking({
  window,
  questionWindow,
  chats,
  surfaces,
  titleOf,
}: AskingParts): QuestionQueue {
  const notices = new ChatNotices(window, chats);
  /** The chats whose user has been called since their questions began. */
  const called = new WeakSet<Chat>();

  async function present(chatId: string, question: Question, signal: AbortSignal): Promise<Reply> {
    const origin = t('origin', { asker: question.asker, chat: await titleOf(chats.get(chatId)) });
    signal.throwIfAborted();
    if (!fitsMessageBox(question)) return questionWindow.ask({ question, origin }, signal);
    const { options, replies } = messageBoxFor({ question, origin }, Date.now());
    const { response } = await dialog.showMessageBox(window, { ...options, signal });
    return replies[response] ?? { kind: 'cancelled' };
  }

  async function callUser(chat: Chat, { asker, title }: Question): Promise<void> {
    called.add(chat);
    const heading = chat.state.temporary ? t('pinyon') : t('needsYou', { chat: await titleOf(chat) });
    if (!called.has(chat)) return;
    notices.raise(chat, {
      title: heading,
      body: t('asks', { asker, title: plain(title) }),
      discreetBody: t('isWaiting', { asker }),
    });
  }

  function changed(chatId: string): void {
    const chat = chats.get(chatId);
    const [first, ...rest] = queue.waitingIn(chatId);
    const parked = first && queue.isParked(chatId);
    chat.setNeedsYou('question', first !== undefined);
    surfaces.set(chatId, {
      parked: parked ? { asker: first.asker, title: first.title, behind: rest.length } : null,
    });
    if (!first) {
      called.delete(chat);
      notices.withdraw(chat);
    } else if (!parked && !called.has(chat) && !notices.isWatched(chat)) {
      void callUser(chat, first);
    }
  }

  const queue = new QuestionQueue({
    visibleChat: () => chats.shown?.id ?? null,
    typingPause: watchTyping(window.webContents),
    present,
    changed,
  });
  chats.use({ onShow: () => queue.update(), onStop: ({ id }) => queue.cancel(id) });
  return queue;
}

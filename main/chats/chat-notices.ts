import type { BrowserWindow } from 'electron';
import { bringToFront } from '../shell/main-window';
import { notify, type SystemNotice } from '../shell/notify';
import type { Chat } from './chat';
import type { Chats } from './chats';

interface ChatNotice extends Omit<SystemNotice, 'onClick'> {
  /** The system keeps notifications, so a temporary chat gets this body, which has none of its words. */
  discreetBody: string;
}

/** System notifications on one topic, at most one for each chat. A click leads to the chat. */
export class ChatNotices {
  readonly #window: BrowserWindow;
  readonly #chats: Chats;
  readonly #withdrawals = new WeakMap<Chat, () => void>();

  constructor(window: BrowserWindow, chats: Chats) {
    this.#window = window;
    this.#chats = chats;
    chats.use({ onClose: (chat) => this.withdraw(chat) });
  }

  isWatched(chat: Chat): boolean {
    return chat === this.#chats.shown && this.#window.isFocused();
  }

  /** Takes the place of the one before. Someone who is looking at the chat needs none. */
  raise(chat: Chat, { body, discreetBody, ...notice }: ChatNotice): void {
    this.withdraw(chat);
    if (this.isWatched(chat)) return;
    const onClick = (): void => {
      if (this.#chats.all.includes(chat)) this.#chats.show(chat);
      bringToFront(this.#window);
    };
    this.#withdrawals.set(
      chat,
      notify({ ...notice, body: chat.state.temporary ? discreetBody : body, onClick }),
    );
  }

  withdraw(chat: Chat): void {
    this.#withdrawals.get(chat)?.();
  }
}

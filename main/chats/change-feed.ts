import type { ChatChange } from '../../preload/contract/chat-state';

const FRAME_MS = 16;

/**
 * Joins a chat's changes and passes them on at most once a frame.
 * The first after a pause goes at once, and so do the first words of an answer.
 */
export class ChangeFeed {
  #send: (chatId: string, changes: ChatChange[]) => void;
  #pending = new Map<string, ChatChange[]>();
  #lastFlush = 0;
  #timer: NodeJS.Timeout | undefined;
  #soon: NodeJS.Immediate | undefined;
  /** The chats whose newest part has no text yet. */
  #awaitingWords = new Set<string>();

  constructor(send: (chatId: string, changes: ChatChange[]) => void) {
    this.#send = send;
  }

  push(chatId: string, change: ChatChange): void {
    const changes = this.#pending.get(chatId) ?? [];
    this.#pending.set(chatId, changes);
    const last = changes.at(-1);
    const joined = last && join(last, change);
    if (joined) changes[changes.length - 1] = joined;
    else changes.push(change);

    if (change.type === 'set' && change.fields.streaming) this.#awaitingWords.add(chatId);
    const isFirstWords = change.type === 'append' && this.#awaitingWords.delete(chatId);
    const wait = this.#lastFlush + FRAME_MS - performance.now();
    if (wait > 0 && !isFirstWords) this.#timer ??= setTimeout(() => this.flush(), wait);
    else this.#soon ??= setImmediate(() => this.flush());
  }

  flush(): void {
    clearTimeout(this.#timer);
    clearImmediate(this.#soon);
    this.#timer = this.#soon = undefined;
    this.#lastFlush = performance.now();
    for (const [chatId, changes] of this.#pending) this.#send(chatId, changes);
    this.#pending.clear();
  }
}

function join(first: ChatChange, second: ChatChange): ChatChange | null {
  if (first.type === 'set' && second.type === 'set') {
    return { type: 'set', fields: { ...first.fields, ...second.fields } };
  }
  if (first.type === 'append' && second.type === 'append' && first.part === second.part) {
    return { ...first, text: first.text + second.text };
  }
  return null;
}

import type { Answer, Question, Reply } from '../../preload/contract/question';

interface Entry {
  chatId: string;
  question: Question;
  settle: (answer: Answer) => void;
}

export interface QueueHost {
  visibleChat(): string | null;
  /** Resolves once a dialog may appear without catching a key meant for something else. */
  typingPause(): Promise<void>;
  /** Shows the question until the user replies or the signal takes it down. */
  present(chatId: string, question: Question, signal: AbortSignal): Promise<Reply>;
  changed(chatId: string): void;
}

/** Keeps every open question, shows one at a time and settles each exactly once. */
export class QuestionQueue {
  readonly #host: QueueHost;
  #entries: Entry[] = [];
  readonly #parkedChats = new Set<string>();
  #showing: { entry: Entry; takeDown: AbortController } | null = null;

  constructor(host: QueueHost) {
    this.#host = host;
  }

  ask(chatId: string, question: Question, settle: (answer: Answer) => void): void {
    this.#entries.push({ chatId, question, settle });
    this.#changed(chatId);
  }

  waitingIn(chatId: string): Question[] {
    return this.#entries.filter((entry) => entry.chatId === chatId).map((entry) => entry.question);
  }

  isParked(chatId: string): boolean {
    return this.#parkedChats.has(chatId);
  }

  resume(chatId: string): void {
    this.#parkedChats.delete(chatId);
    this.#changed(chatId);
  }

  /** Removes a question that its asker no longer waits for. */
  withdraw(id: string): void {
    const entry = this.#entries.find(({ question }) => question.id === id);
    if (entry) this.#remove([entry]);
  }

  cancel(chatId: string, most = Infinity): void {
    const entries = this.#entries.filter((entry) => entry.chatId === chatId).slice(0, most);
    this.#remove(entries);
    for (const entry of entries) entry.settle({ kind: 'cancelled' });
  }

  /** Brings the screen in line with the queue. Call it when another chat comes into view. */
  update(): void {
    const chatId = this.#host.visibleChat();
    const due = this.#entries.find((entry) => entry.chatId === chatId && !this.isParked(chatId));
    if (!this.#showing && due) void this.#show(due);
    else if (this.#showing?.entry !== due) this.#showing?.takeDown.abort();
  }

  async #show(entry: Entry): Promise<void> {
    const takeDown = new AbortController();
    const { signal } = takeDown;
    this.#showing = { entry, takeDown };
    await this.#host.typingPause();
    // A dialog that could not be shown stays within reach as a banner.
    const reply = signal.aborted
      ? null
      : await this.#host
          .present(entry.chatId, entry.question, signal)
          .catch((): Reply => ({ kind: 'later' }));
    this.#showing = null;
    if (!reply || signal.aborted) return this.update();
    if (reply.kind === 'later') {
      this.#parkedChats.add(entry.chatId);
      return this.#changed(entry.chatId);
    }
    entry.settle(reply);
    this.#remove([entry]);
  }

  #remove(gone: Entry[]): void {
    const chatId = gone[0]?.chatId;
    if (chatId === undefined) return;
    this.#entries = this.#entries.filter((entry) => !gone.includes(entry));
    if (this.waitingIn(chatId).length === 0) this.#parkedChats.delete(chatId);
    this.#changed(chatId);
  }

  #changed(chatId: string): void {
    this.#host.changed(chatId);
    this.update();
  }
}

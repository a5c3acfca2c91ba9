import { existsSync } from 'node:fs';
import { shell } from 'electron';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import type { Chat } from '../chats/chat';
import { log } from '../shell/log';
import { backupsOf } from './backups';
import type { Originals } from './originals';
import type { Parts } from './parts';

const UNDO_MS = 8000;
/** A click on Undo in its last moment still arrives in time. */
const GRACE_MS = 500;

interface Removal {
  timer?: NodeJS.Timeout;
  /** Pi would make the file again at its next write, so nothing happens to it before this. */
  stopped: Promise<unknown>;
  /** Kept for its draft and its unsent messages. */
  chat: Chat | undefined;
  wasShown: boolean;
}

/** Deleted chats on their way to the trash. One that a crash interrupts is simply still there. */
export class Removals {
  readonly #parts: Parts;
  readonly #originals: Originals;
  readonly #onFailure: (file: string, details: string) => void;
  readonly #pending = new Map<string, Removal>();
  readonly #underWay = new Set<Promise<void>>();

  constructor(parts: Parts, originals: Originals, onFailure: (file: string, details: string) => void) {
    this.#parts = parts;
    this.#originals = originals;
    this.#onFailure = onFailure;
    parts.lifecycle.beforePartsEnd(async () => {
      for (const file of this.#pending.keys()) this.#finish(file);
      if (this.#underWay.size === 0) return;
      await Promise.all(this.#underWay);
      await parts.library.purge();
    });
  }

  remove(file: string): number {
    if (this.#pending.has(file)) return UNDO_MS;
    const { chats, library } = this.#parts;
    const chat = chats.withFile(file);
    const wasShown = chat !== undefined && chat === chats.shown;
    if (wasShown) chats.show(chats.create());
    const stopped = chat ? chats.close(chat) : Promise.resolve();
    const timer = setTimeout(() => this.#finish(file), UNDO_MS + GRACE_MS);
    this.#pending.set(file, { timer, stopped, chat, wasShown });
    this.#tellLibrary(() => library.hide({ file, hidden: true }));
    return UNDO_MS;
  }

  async undo(file: string): Promise<'restored' | 'too-late'> {
    const removal = this.#take(file);
    if (!removal) return 'too-late';
    await this.#restore(file, removal);
    return 'restored';
  }

  async #restore(file: string, { stopped, chat, wasShown }: Removal): Promise<void> {
    const { chats, library } = this.#parts;
    await stopped;
    if (chat && !chats.withFile(file)) {
      const { cwd, outbox, edits } = chat.state;
      const reopened = chats.add({ file, cwd, outbox, edits }, chat.draft);
      await reopened.reconcileOutbox();
      if (wasShown) chats.show(reopened);
    }
    this.#tellLibrary(() => library.hide({ file, hidden: false }));
  }

  /** Neither Undo nor the clearing up waits for a library that is away. */
  #tellLibrary(call: () => Promise<void>): void {
    this.#parts.patiently(call).catch(log.error);
  }

  #finish(file: string): void {
    const removal = this.#take(file);
    if (!removal) return;
    const leaving = this.#trash(file, removal).catch(log.error);
    this.#underWay.add(leaving);
    void leaving.then(() => this.#underWay.delete(leaving));
  }

  async #trash(file: string, removal: Removal): Promise<void> {
    const { chats, library, lifecycle } = this.#parts;
    await removal.stopped;
    try {
      if (existsSync(file)) await shell.trashItem(file);
    } catch (error) {
      this.#onFailure(file, messageOf(error));
      if (!lifecycle.isLeaving()) await this.#restore(file, { ...removal, wasShown: false });
      return;
    }
    this.#tellLibrary(() => library.forget({ file }));
    const backups = await backupsOf(file);
    await Promise.all([chats.noteDeleted(file), ...backups.map((backup) => shell.trashItem(backup))]).catch(
      log.error,
    );
    const original = await this.#originals.release(file);
    if (original) await this.#trashIfUnused(original);
  }

  /** An original that the user has taken up again is a chat of its own. */
  async #trashIfUnused(file: string): Promise<void> {
    const { chats, library, patiently } = this.#parts;
    if (!(await patiently(() => library.marks({ file }))).archived || this.#pending.has(file)) return;
    const chat = chats.withFile(file);
    if (chat && (chat === chats.shown || chat.state.outbox.length > 0 || chat.holdsTyping)) return;
    await this.#trash(file, { stopped: chat ? chats.close(chat) : Promise.resolve(), chat, wasShown: false });
  }

  #take(file: string): Removal | undefined {
    const removal = this.#pending.get(file);
    clearTimeout(removal?.timer);
    this.#pending.delete(file);
    return removal;
  }
}

import { t } from '../../locales/chat-files';
import type { Condition } from '../../preload/contract/library';
import type { Chat } from '../chats/chat';
import type { Launch } from '../chats/chat-hooks';
import { backUp } from './backups';
import type { Originals } from './originals';
import type { Parts } from './parts';

const NEEDS_FOLDER = 'folder';

/** Whether an agent can start on the chat's file as it is, with no copy, rewrite or question. */
export async function opensUntouched(
  library: Parts['library'],
  { state: { file, temporary } }: Chat,
): Promise<boolean> {
  const condition = file && !temporary ? await library.condition({ file }) : 'missing';
  if (typeof condition === 'string') return condition === 'missing';
  return condition.folderExists && !condition.isOldFormat && !condition.damage.needsRepair;
}

/** Makes a file safe for Pi to open: backed up if Pi will rewrite it, copied if Pi would misread it. */
export class Readiness {
  readonly #parts: Parts;
  readonly #originals: Originals;
  /** Chats whose agent cannot start until the user has chosen a folder. */
  readonly #waiting = new Map<Chat, PromiseWithResolvers<void>>();

  constructor(parts: Parts, originals: Originals) {
    this.#originals = originals;
    this.#parts = parts;
    const giveUp = (chat: Chat): void => this.#waiting.get(chat)?.reject(new Error(t('noFolder')));
    parts.chats.use({
      mayStartEarly: (chat) => opensUntouched(parts.library, chat),
      beforeStart: (chat, launch) => this.#beforeStart(chat, launch),
      onChange: (chat, change) => {
        if (change.type === 'set' && change.fields.outbox) this.#markNeed(chat);
      },
      // Stop also calls off the start, and only after that is its failure of no concern.
      onStop: (chat) => this.#waiting.has(chat) && setImmediate(giveUp, chat),
      onClose: giveUp,
    });
  }

  isWaitingForFolder(chat: Chat): boolean {
    return this.#waiting.has(chat);
  }

  /** The file that Pi may open in place of this one. */
  async prepare(file: string, { damage, isOldFormat, cwd }: Condition): Promise<string> {
    if (damage.needsRepair) return this.#replace(file, cwd || this.#parts.chats.usualFolder, 'repaired');
    if (isOldFormat) await backUp(file);
    return file;
  }

  /** Pi never changes the folder that a session names, so the chat goes on in a copy. */
  async moveToFolder(chat: Chat, cwd: string): Promise<void> {
    const waiting = this.#waiting.get(chat);
    if (!waiting) await chat.releaseAgent();
    if (chat.state.file) await this.#replace(chat.state.file, cwd, 'moved');
    waiting?.resolve();
  }

  async #beforeStart(chat: Chat, launch: Launch): Promise<void> {
    const { file, temporary } = chat.state;
    if (!file || temporary || !launch.args.includes(file)) return;
    const condition = await this.#parts.library.condition({ file });
    if (condition === 'missing') return;
    if (condition === 'unreadable') throw new Error(t('unreadable'));
    if (condition.folderExists) await this.prepare(file, condition);
    else await this.#waitForFolder(chat);
    launch.args = launch.args.map((argument) => (argument === file ? (chat.state.file ?? file) : argument));
    launch.cwd = chat.state.file === file ? condition.cwd : chat.state.cwd;
  }

  async #waitForFolder(chat: Chat): Promise<void> {
    const waiting = Promise.withResolvers<void>();
    this.#waiting.set(chat, waiting);
    this.#markNeed(chat);
    // The page looks at the file again, in case the folder went while the chat was open.
    chat.noteWrite();
    try {
      await waiting.promise;
    } finally {
      if (this.#waiting.get(chat) === waiting) this.#waiting.delete(chat);
      this.#markNeed(chat);
    }
  }

  #markNeed(chat: Chat): void {
    const { outbox, needsYou } = chat.state;
    const isNeeded = this.#waiting.has(chat) && outbox.some(({ status }) => status !== 'unsent');
    if (isNeeded !== needsYou.includes(NEEDS_FOLDER)) chat.setNeedsYou(NEEDS_FOLDER, isNeeded);
  }

  /** The original is left as it is, in the archive, so the list shows the chat once. */
  async #replace(file: string, cwd: string, kind: 'repaired' | 'moved'): Promise<string> {
    const { library, chats } = this.#parts;
    const copy = await library.copy({ file, cwd });
    await this.#originals.note(copy, file);
    await library.supersede({ file, by: copy });
    chats.withFile(file)?.set({ file: copy, cwd, problem: null, fileNews: { kind } });
    return copy;
  }
}

import type { Level } from '../../preload/contract/approval-request';
import type { Chat } from '../chats/chat';
import { lastingFileOf } from '../chats/lasting-file';
import { DEFAULT_LEVEL, type SavedApprovals } from './saved-approvals';

/** A blank chat comes back with its draft after a restart, and has only its folder to be known by. */
function blankKeyOf({ state }: Chat): string | null {
  return state.blank && !state.temporary ? `blank:${state.cwd}` : null;
}

/** The level of each open chat, kept under its session file. Before it has one, only caution is kept. */
export class Levels {
  #open = new WeakMap<Chat, { level: Level; file: string | null; blankKey: string | null }>();

  constructor(private readonly saved: SavedApprovals) {}

  of(chat: Chat): Level {
    const file = lastingFileOf(chat);
    const known = this.#open.get(chat);
    const blankKey = blankKeyOf(chat);
    if (known?.file === file && known.blankKey === blankKey) return known.level;
    // An extension can turn a chat to another session. Caution goes along; full access was not given for that one.
    const carried = known?.file === null || known?.level === 'ask' ? known.level : DEFAULT_LEVEL;
    const level = this.saved.levelOf(known ? file : (file ?? blankKey)) ?? carried;
    this.set(chat, level);
    return level;
  }

  /** A copy gets the stricter of its own level and that of the chat in the file `source`. */
  inherit(copy: Chat, source: string): void {
    const theirs = this.saved.levelOf(source) ?? DEFAULT_LEVEL;
    if (theirs === 'ask' || this.of(copy) === 'full') this.set(copy, theirs);
  }

  set(chat: Chat, level: Level): void {
    const file = lastingFileOf(chat);
    const blankKey = blankKeyOf(chat);
    const before = this.#open.get(chat);
    this.#open.set(chat, { level, file, blankKey });
    if (before?.blankKey && before.level === 'ask') this.saved.setLevel(before.blankKey, DEFAULT_LEVEL);
    if (blankKey && level === 'ask') this.saved.setLevel(blankKey, level);
    if (file !== null) this.saved.setLevel(file, level);
  }
}

import type { Level } from '../../preload/contract/approval-request';
import type { Chat } from '../chats/chat';
import { DEFAULT_LEVEL, type SavedApprovals } from './saved-approvals';

/** A blank chat's file is only a name that changes with each agent, and a temporary chat leaves no trace. */
export function fileOf({ state }: Chat): string | null {
  return state.blank || state.temporary ? null : state.file;
}

/** The level of each open chat, kept under its session file from its first message on. */
export class Levels {
  #open = new WeakMap<Chat, { level: Level; file: string | null }>();

  constructor(private readonly saved: SavedApprovals) {}

  of(chat: Chat): Level {
    const file = fileOf(chat);
    const known = this.#open.get(chat);
    if (known?.file === file) return known.level;
    // An extension can turn a chat to another session. Caution goes along; full access was not given for that one.
    const carried = known?.file === null || known?.level === 'ask' ? known.level : DEFAULT_LEVEL;
    const level = this.saved.levelOf(file) ?? carried;
    this.set(chat, level);
    return level;
  }

  set(chat: Chat, level: Level): void {
    const file = fileOf(chat);
    this.#open.set(chat, { level, file });
    if (file !== null) this.saved.setLevel(file, level);
  }
}

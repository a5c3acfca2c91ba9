import { type Fields } from '../../../preload/contract/fields';
import { SessionFile } from './session-file';
import { Session } from './session';

const MOST_KEPT = 12;

/** The sessions that were looked at last, and those of temporary chats, which exist only here. */
export class OpenSessions {
  readonly #files = new Map<string, SessionFile>();
  readonly #temporary = new Map<string, Session>();

  /** Up to date with the disk. */
  find(file: string): Session | 'missing' | 'unreadable' {
    const temporary = this.#temporary.get(file);
    if (temporary) return temporary;
    const reader = this.#files.get(file) ?? new SessionFile(file);
    this.#files.delete(file);
    try {
      const session = reader.read();
      this.#files.set(file, reader);
      const [oldest] = this.#files.keys();
      if (oldest && this.#files.size > MOST_KEPT) this.#files.delete(oldest);
      if (session.isReadable) return session;
      // Pi creates the file a moment before it writes the first line.
      const isBeingCreated = session.entries.length === 0 && session.damage.lineCount === 0;
      return isBeingCreated && !session.damage.tornEnd ? 'missing' : 'unreadable';
    } catch (error) {
      return error instanceof Error && 'code' in error && error.code === 'ENOENT' ? 'missing' : 'unreadable';
    }
  }

  get(file: string): Session | undefined {
    const session = this.find(file);
    return typeof session === 'string' ? undefined : session;
  }

  require(file: string): Session {
    const session = this.find(file);
    if (typeof session === 'string') throw new Error(`The chat's file is ${session}: ${file}`);
    return session;
  }

  addTemporary(file: string, records: Fields[]): void {
    this.#temporary.set(file, (this.#temporary.get(file) ?? new Session()).hold(records));
  }

  close(file: string): void {
    this.#files.delete(file);
    this.#temporary.delete(file);
  }
}

import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { readFileSync } from 'atomically';
import { z } from 'zod';
import type { StorageFaults, UnreadFile } from '../../preload/contract/storage';
import { writeWholeSync } from '../../rpc-bridge/write-whole';

const SAVE_DELAY_MS = 400;
const RETRY_MS = 1500;
/** On Windows a virus scanner may hold a file for a moment. Main stands still while it waits. */
const BUSY_WAIT_MS = 100;
const SET_ASIDE = '.damaged-';
const Envelope = z.object({ version: z.int(), data: z.unknown().optional() });

interface StoredFileOptions<Data> {
  path: string;
  version: number;
  schema: z.ZodType<Data>;
  /** What a missing file holds. */
  initial: Data;
}

const unsaved = new Set<{ flush(): void }>();

const faults = new Map<string, string>();
const unread: UnreadFile[] = [];
const faultListeners: (() => void)[] = [];

export function storageFaults(): StorageFaults {
  return { unsaved: faults.values().next().value ?? null, unread };
}

/** Counts the faults of another process's files among those of this one. */
export function adoptFaults(owner: string, theirs: StorageFaults): void {
  noteFault(owner, theirs.unsaved);
  theirs.unread.forEach(noteUnread);
}

function noteUnread(file: UnreadFile): void {
  if (unread.some(({ path }) => path === file.path)) return;
  unread.push(file);
  for (const listener of faultListeners) listener();
}

export function onFaultChange(listener: () => void): void {
  faultListeners.push(listener);
}

function noteFault(path: string, fault: string | null): void {
  if (faults.has(path) === (fault !== null)) return;
  if (fault === null) faults.delete(path);
  else {
    faults.set(path, fault);
    process.emitWarning(`Could not save ${path}: ${fault}`);
  }
  for (const listener of faultListeners) listener();
}

/** Writes all that is waiting to be written, as before quitting. */
export function flushStoredFiles(): void {
  for (const file of unsaved) file.flush();
}

/**
 * A small JSON file of Pinyon's own, with a format version, written atomically soon after each change.
 * A damaged file is set aside, and one from a newer release is left as it is.
 */
export class StoredFile<Data> {
  #options: StoredFileOptions<Data>;
  #data: Data;
  #writable = true;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: StoredFileOptions<Data>) {
    this.#options = options;
    this.#data = this.#read();
  }

  get data(): Data {
    return this.#data;
  }

  /** What was stored up to this time may be in a file that could not be read, for as long as that file is kept. */
  unreadUntil(): number {
    if (!this.#writable) return Infinity;
    const { path } = this.#options;
    const prefix = basename(path) + SET_ASIDE;
    const names = fs.readdirSync(dirname(path)).filter((name) => name.startsWith(prefix));
    return Math.max(0, ...names.map((name) => Number.parseInt(name.slice(prefix.length), 10) || 0));
  }

  set(data: Data): void {
    this.#data = data;
    unsaved.add(this);
    this.#saveAfter(SAVE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#write({ fsync: true })) unsaved.delete(this);
    else this.#saveAfter(RETRY_MS);
  }

  /** Makes the latest change safe from a crash of the app at once, and leaves the slow part for later. */
  writeAhead(): void {
    if (unsaved.has(this)) this.#write({ fsync: false });
  }

  #saveAfter(delayMs: number): void {
    this.#timer ??= setTimeout(() => this.flush(), delayMs).unref();
  }

  #write({ fsync }: { fsync: boolean }): boolean {
    const { path, version } = this.#options;
    try {
      const text = JSON.stringify({ version, data: this.#data });
      if (this.#writable) writeWholeSync(path, text, { mode: 0o600, fsync, timeout: BUSY_WAIT_MS });
      noteFault(path, null);
      return true;
    } catch (error) {
      noteFault(path, String(error));
      return false;
    }
  }

  #read(): Data {
    const { path, version, schema, initial } = this.#options;
    if (!fs.existsSync(path)) return initial;
    try {
      const stored = Envelope.parse(JSON.parse(new TextDecoder().decode(readFileSync(path, {}))));
      this.#writable = stored.version <= version;
      if (this.#writable) return schema.parse(stored.data);
      noteUnread({ path, cause: 'newer' });
    } catch {
      this.#setAside();
      noteUnread({ path, cause: 'damaged' });
    }
    return initial;
  }

  #setAside(): void {
    try {
      fs.renameSync(this.#options.path, `${this.#options.path}${SET_ASIDE}${Date.now()}`);
    } catch {
      this.#writable = false;
    }
  }
}

import fs, { type Stats } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RECORD_LIMITS } from '../../../preload/contract/change-rules';
import type { FileState, Gap } from '../../../preload/contract/changes';
import { hashOf, hashOfFile, LARGEST_ROW, type Contents, type Seen } from './contents';
import { codeOf } from './state';

const MOST_UNSAVED_BYTES = 32e6;
const SLICE_MS = 40;
/** Smaller files may have no blocks because they lie inside the file system's own tables. */
const LARGEST_INLINE = process.platform === 'darwin' ? 0 : process.platform === 'win32' ? 1024 : 4096;
/** A link or pipe put in a file's place at the last moment is neither followed nor waited for. */
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

export const SPECIAL_FILE = 'special';

function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
}

export function statsAt(path: string): Stats | null | 'unreadable' {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false }) ?? null;
  } catch (error) {
    return codeOf(error) === 'ENOTDIR' ? null : 'unreadable';
  }
}

export function stampAt(path: string): string | null {
  const stats = statsAt(path);
  return stats && (stats === 'unreadable' ? stats : stampOf(stats));
}

/** A second write within one tick of the file system's clock would leave the stamp as it is. */
function isSettled({ mtimeMs, ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (mtimeMs % 10 === 0 ? 2100 : 30);
}

function gapOf({ size, blocks }: Stats): Gap | undefined {
  if (size > RECORD_LIMITS.fileBytes) return 'too-large';
  return blocks === 0 && size > LARGEST_INLINE ? 'cloud' : undefined;
}

function readSmall(path: string): Buffer | null {
  let file: number | undefined;
  try {
    file = fs.openSync(path, READ_FLAGS);
    return fs.readFileSync(file);
  } catch {
    return null;
  } finally {
    if (file !== undefined) fs.closeSync(file);
  }
}

interface ReaderOptions {
  /** Only finds what could not be stored. */
  dry?: boolean;
  signal?: AbortSignal;
}

/** Tells the state of single paths and stores their content, which is safe once `save` has returned. */
export class Reader {
  #room: number | undefined;
  #unsaved = new Map<string, Uint8Array>();
  #unsavedBytes = 0;
  #seen = new Map<string, Seen>();
  #sliceEnd = performance.now() + SLICE_MS;

  constructor(
    readonly contents: Contents,
    private readonly options: ReaderOptions = {},
  ) {}

  /** Long work is synchronous for speed, and lets other calls in by awaiting this when it is due. */
  get isDueToPause(): boolean {
    return performance.now() > this.#sliceEnd;
  }

  async pause(): Promise<void> {
    await nextTurn();
    this.options.signal?.throwIfAborted();
    this.#sliceEnd = performance.now() + SLICE_MS;
  }

  /** A promise only for a large file that has to be read. */
  stateAt(path: string): FileState | Promise<FileState> {
    const stats = statsAt(path);
    // A name that is not valid text cannot be asked for again.
    if (stats === 'unreadable' || (!stats && path.includes('\uFFFD')))
      return { kind: 'uncovered', gap: 'unreadable', stamp: '' };
    if (!stats) return null;
    const mode = stats.mode & 0o7777;
    if (stats.isDirectory()) return { kind: 'folder', mode };
    if (stats.isSymbolicLink()) return this.#link(path);
    if (!stats.isFile()) return { kind: 'uncovered', gap: 'unreadable', stamp: SPECIAL_FILE };

    const stamp = stampOf(stats);
    const seen = this.contents.seenAt(path);
    const { size, mtimeMs: modified } = stats;
    if (seen?.stamp === stamp) return { kind: 'file', hash: seen.hash, size, mode, modified };
    const settled = isSettled(stats);
    const stateOf = (result: { hash: string } | Gap): FileState => {
      if (typeof result === 'string') return { kind: 'uncovered', gap: result, stamp };
      if (settled && !this.options.dry) this.#seen.set(path, { stamp, hash: result.hash });
      return { kind: 'file', hash: result.hash, size, mode, modified };
    };
    const gap = gapOf(stats);
    if (gap) return stateOf(gap);
    if (this.options.dry) return stateOf(this.#foresee(path, size));
    return size > LARGEST_ROW ? this.#keepLarge(path, stats).then(stateOf) : stateOf(this.#keepSmall(path));
  }

  save(): void {
    this.contents.save(this.#unsaved, this.#seen);
    this.#unsaved.clear();
    this.#seen.clear();
    this.#unsavedBytes = 0;
  }

  #link(path: string): FileState {
    try {
      return { kind: 'link', target: fs.readlinkSync(path) };
    } catch {
      return { kind: 'uncovered', gap: 'unreadable', stamp: '' };
    }
  }

  #takeRoom(size: number): boolean {
    this.#room ??= this.contents.room();
    if (size > this.#room) return false;
    this.#room -= size;
    return true;
  }

  #foresee(path: string, size: number): { hash: string } | Gap {
    try {
      fs.accessSync(path, fs.constants.R_OK);
    } catch {
      return 'unreadable';
    }
    return this.#takeRoom(size) ? { hash: '' } : 'no-room';
  }

  #keepSmall(path: string): { hash: string } | Gap {
    const bytes = readSmall(path);
    if (!bytes) return 'unreadable';
    const hash = hashOf(bytes);
    if (this.contents.sizes.has(hash) || this.#unsaved.has(hash)) return { hash };
    if (!this.#takeRoom(bytes.length)) return 'no-room';
    this.#unsaved.set(hash, bytes);
    this.#unsavedBytes += bytes.length;
    if (this.#unsavedBytes > MOST_UNSAVED_BYTES) this.save();
    return { hash };
  }

  async #keepLarge(path: string, stats: Stats): Promise<{ hash: string } | Gap> {
    const { signal } = this.options;
    const isUnchanged = (): boolean => stampAt(path) === stampOf(stats);
    const hasRoom = this.#takeRoom(stats.size);
    // Content that is stored already needs no room.
    if (!hasRoom && !this.contents.sizes.values().some((size) => size === stats.size)) return 'no-room';
    try {
      const hash = await hashOfFile(path, signal);
      if (this.contents.sizes.has(hash)) {
        if (hasRoom) this.#takeRoom(-stats.size);
        return isUnchanged() ? { hash } : 'unreadable';
      }
      if (!hasRoom) return 'no-room';
      return (await this.contents.saveLarge(path, hash, stats.size, isUnchanged)) ? { hash } : 'unreadable';
    } catch (error) {
      signal?.throwIfAborted();
      return codeOf(error) === 'ENOSPC' ? 'no-room' : 'unreadable';
    }
  }
}

import { createHash, hash as digest, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join, sep } from 'node:path';
import { RECORD_LIMITS } from '../../../preload/contract/change-rules';
import type { Bytes } from '../../../preload/contract/converter';
import type { Database } from './database';
import { whenFree } from '../../storage/when-free';

/** Up to this size content is a row, which costs far less than a file of its own. */
export const LARGEST_ROW = 1 << 20;
const ALWAYS_FREE_BYTES = 500e6;

export interface Seen {
  stamp: string;
  hash: string;
}

export function hashOf(bytes: Uint8Array | string): string {
  return digest('sha256', bytes);
}

export async function hashOfFile(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of fs.createReadStream(path, { highWaterMark: LARGEST_ROW, signal }))
    hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** Shares the blocks where the file system can, and is on the disk when it returns. */
async function copyDurably(from: string, to: string): Promise<void> {
  await fs.promises.copyFile(from, to, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
  await fs.promises.chmod(to, 0o600);
  await using handle = await fs.promises.open(to, 'r+');
  await handle.sync();
}

/** File contents, each stored once under its hash, and the hash that each path had when last seen. */
export class Contents {
  readonly #database: Database;
  readonly #folder: string;
  readonly #seen = new Map<string, Seen>();
  readonly #loaded = new Set<string>();
  #sizes: Map<string, number> | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#folder = join(database.folder, 'large');
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
  }

  get sizes(): Map<string, number> {
    return (this.#sizes ??= new Map(
      this.#database
        .all<{ hash: string; size: number }>('SELECT hash, size FROM contents')
        .map(({ hash, size }) => [hash, size]),
    ));
  }

  get bytesUsed(): number {
    return this.sizes.values().reduce((sum, size) => sum + size, 0);
  }

  /** How many more bytes may be stored. */
  room(): number {
    const { bavail, bsize } = fs.statfsSync(this.#folder);
    const [free, used] = [bavail * bsize, this.bytesUsed];
    return Math.min(RECORD_LIMITS.storeBytes - used, (free - used) / 2, free - ALWAYS_FREE_BYTES);
  }

  /** Makes `seenAt` answer for a path and all under it. */
  recall(root: string): void {
    if (this.#loaded.has(root)) return;
    this.#loaded.add(root);
    const rows = this.#database.all<Seen & { path: string }>(
      'SELECT * FROM seen WHERE path = ? OR path BETWEEN ? AND ?',
      root,
      root + sep,
      root + String.fromCharCode(sep.charCodeAt(0) + 1),
    );
    for (const row of rows) this.#seen.set(row.path, row);
  }

  seenAt(path: string): Seen | undefined {
    return this.#seen.get(path);
  }

  /** Memory follows only once the disk has it all, so a failed write leaves no hash without content. */
  save(contents: Map<string, Uint8Array>, seen = new Map<string, Seen>()): void {
    if (contents.size + seen.size === 0) return;
    this.#database.transaction(() => {
      for (const [hash, bytes] of contents)
        this.#database.run('INSERT OR IGNORE INTO contents VALUES (?, ?, ?)', hash, bytes.length, bytes);
      for (const [path, { stamp, hash }] of seen)
        this.#database.run('INSERT OR REPLACE INTO seen VALUES (?, ?, ?)', path, stamp, hash);
    });
    for (const [hash, { length }] of contents) this.sizes.set(hash, length);
    for (const [path, each] of seen) this.#seen.set(path, each);
  }

  /** Keeps nothing unless `isUnchanged` holds after the copy. */
  async saveLarge(path: string, hash: string, size: number, isUnchanged: () => boolean): Promise<boolean> {
    const copy = join(this.#folder, randomUUID());
    try {
      await copyDurably(path, copy);
      if (!isUnchanged()) return false;
      whenFree(() => fs.renameSync(copy, join(this.#folder, hash)));
    } finally {
      fs.rmSync(copy, { force: true });
    }
    this.#database.run('INSERT OR IGNORE INTO contents VALUES (?, ?, NULL)', hash, size);
    this.sizes.set(hash, size);
    return true;
  }

  read(hash: string): Bytes {
    const bytes = this.#row(hash) ?? fs.readFileSync(join(this.#folder, hash));
    if (hashOf(bytes) !== hash) throw new Error('The stored copy is damaged');
    return bytes;
  }

  /** Into a file that must not exist yet. */
  async writeTo(hash: string, path: string): Promise<void> {
    if ((this.sizes.get(hash) ?? 0) <= LARGEST_ROW || this.#row(hash))
      return fs.writeFileSync(path, this.read(hash), { flag: 'wx', mode: 0o600, flush: true });
    await copyDurably(join(this.#folder, hash), path);
    if ((await hashOfFile(path)) !== hash) throw new Error('The stored copy is damaged');
  }

  /** Forgets the paths that fail the test, and answers with the hashes of the rest. */
  keepSeen(isCurrent: (path: string, stamp: string) => boolean): Set<string> {
    const hashes = new Set<string>();
    this.#seen.clear();
    this.#loaded.clear();
    this.#database.transaction(() => {
      for (const { path, stamp, hash } of this.#database.all<Seen & { path: string }>('SELECT * FROM seen')) {
        if (isCurrent(path, stamp)) hashes.add(hash);
        else this.#database.run('DELETE FROM seen WHERE path = ?', path);
      }
    });
    return hashes;
  }

  keepOnly(hashes: Set<string>): void {
    this.#database.transaction(() => {
      for (const hash of this.sizes.keys())
        if (!hashes.has(hash)) this.#database.run('DELETE FROM contents WHERE hash = ?', hash);
    });
    this.#sizes = undefined;
    for (const name of fs.readdirSync(this.#folder))
      if (!this.sizes.has(name)) fs.rmSync(join(this.#folder, name));
  }

  #row(hash: string): Bytes | undefined {
    const [row] = this.#database.all<{ size: number; bytes: Bytes | null }>(
      'SELECT size, bytes FROM contents WHERE hash = ?',
      hash,
    );
    return row?.size === 0 ? new Uint8Array() : (row?.bytes ?? undefined);
  }
}

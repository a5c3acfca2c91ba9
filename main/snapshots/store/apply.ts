import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { FileState } from '../../../preload/contract/changes';
import type { Contents } from './contents';
import { Reader, stampAt } from './reader';
import { codeOf, isReal, same, sameContent, type Change } from './state';
import { whenFree } from '../../storage/when-free';

/**
 * Makes changes on disk, each file in one rename. A path is touched only while it holds what the change
 * began with and no link leads to it, so running the same changes again, or their reverse, is safe.
 */
export class Applier {
  readonly #reader: Reader;

  constructor(
    private readonly contents: Contents,
    private readonly id: string,
  ) {
    this.#reader = new Reader(contents);
  }

  /** Answers with the changes that now hold. */
  async apply(changes: Change[]): Promise<Change[]> {
    const downwards = changes.toSorted((a, b) => (a.path < b.path ? -1 : 1));
    const upwards = downwards.toReversed();
    for (const { path, before } of downwards) {
      if (isReal(dirname(path))) this.#removeDraft(path);
      if (before?.kind === 'folder') await this.#setFolderMode(path, before.mode | 0o700);
    }
    for (const change of upwards) await this.#clear(change);
    for (const change of downwards) await this.#put(change);
    const done: Change[] = [];
    for (const change of upwards) {
      const { path, before, after } = change;
      const now = await this.#stateAt(path);
      if (sameContent(now, after)) done.push(change);
      const folder = after?.kind === 'folder' ? after : before;
      if (folder?.kind === 'folder') await this.#setFolderMode(path, folder.mode);
    }
    return done.reverse();
  }

  async #stateAt(path: string): Promise<FileState> {
    if (this.#reader.isDueToPause) await this.#reader.pause();
    return isReal(dirname(path)) ? this.#reader.stateAt(path) : null;
  }

  #draftOf(path: string): string {
    return join(dirname(path), `.pinyon-${this.id}.tmp`);
  }

  #removeDraft(path: string): void {
    if (stampAt(this.#draftOf(path))) fs.rmSync(this.#draftOf(path), { force: true });
  }

  async #setFolderMode(path: string, mode: number): Promise<void> {
    const now = await this.#stateAt(path);
    if (now?.kind === 'folder' && now.mode !== mode) fs.chmodSync(path, mode);
  }

  async #clear({ path, before, after }: Change): Promise<void> {
    const isReplacedInPlace = after && (before?.kind === 'folder') === (after.kind === 'folder');
    if (!before || isReplacedInPlace || !sameContent(await this.#stateAt(path), before)) return;
    const stamp = stampAt(path);
    if (before.kind !== 'folder') return whenFree(() => stampAt(path) === stamp && fs.unlinkSync(path));
    try {
      fs.rmdirSync(path);
    } catch (error) {
      if (codeOf(error) !== 'ENOTEMPTY' && codeOf(error) !== 'EEXIST') throw error;
    }
  }

  async #put({ path, before, after }: Change): Promise<void> {
    if (!after || after.kind === 'uncovered' || !isReal(dirname(path))) return;
    const stamp = stampAt(path);
    const now = await this.#stateAt(path);
    if (after.kind === 'folder') return now ? undefined : fs.mkdirSync(path, 0o700);
    if (!same(now, before?.kind === 'folder' ? null : before)) return;
    if (after.kind === 'file' && sameContent(now, after)) return fs.chmodSync(path, after.mode);

    const draft = this.#draftOf(path);
    try {
      if (after.kind === 'link') {
        fs.symlinkSync(after.target, draft);
      } else {
        await this.contents.writeTo(after.hash, draft);
        // A deleted photo gets its date back. A changed file must look new to whatever syncs or builds it.
        const modified = now ? new Date() : new Date(after.modified);
        fs.utimesSync(draft, new Date(), modified);
        fs.chmodSync(draft, after.mode);
      }
      whenFree(() => stampAt(path) === stamp && isReal(dirname(path)) && fs.renameSync(draft, path));
    } finally {
      this.#removeDraft(path);
    }
  }
}

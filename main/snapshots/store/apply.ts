import fs from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { FileState } from '../../../preload/contract/changes';
import type { Contents } from './contents';
import { Reader, stampAt } from './reader';
import { codeOf, isReal, same, sameContent, type Change } from './state';
import { whenFree } from '../../storage/when-free';

const isWindows = (): boolean => process.platform === 'win32';

/** Windows renames nothing over a read-only file or a link to a folder, though it deletes both. */
function resistsRename(state: FileState): boolean {
  return isWindows() && (state?.kind === 'link' || (state?.kind === 'file' && !(state.mode & 0o200)));
}

/** The same for a change and its reverse, so that one which stopped halfway can be rolled back. */
function isReplacedInPlace({ before, after }: Change): boolean {
  if (!before || !after || (before.kind === 'folder') !== (after.kind === 'folder')) return false;
  return after.kind === 'uncovered' || sameContent(before, after) || ![before, after].some(resistsRename);
}

function makeLink(target: string, path: string): void {
  try {
    fs.symlinkSync(target, path);
  } catch (error) {
    // Most users of Windows may make no link but a junction, which leads to a folder by its whole path.
    const mayBeJunction = isAbsolute(target) && !fs.statSync(target, { throwIfNoEntry: false })?.isFile();
    if (!isWindows() || codeOf(error) !== 'EPERM' || !mayBeJunction) throw error;
    fs.symlinkSync(target, path, 'junction');
  }
}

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
    // On Windows a link is to a file or to a folder, which Node tells by looking at its target.
    const isLink = ({ after }: Change): number => Number(after?.kind === 'link');
    for (const change of downwards.toSorted((a, b) => isLink(a) - isLink(b))) await this.#put(change);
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
    if (stampAt(this.#draftOf(path))) whenFree(() => fs.unlinkSync(this.#draftOf(path)));
  }

  async #setFolderMode(path: string, mode: number): Promise<void> {
    const now = await this.#stateAt(path);
    if (now?.kind === 'folder' && now.mode !== mode) fs.chmodSync(path, mode);
  }

  async #clear(change: Change): Promise<void> {
    const { path, before } = change;
    if (!before || isReplacedInPlace(change) || !sameContent(await this.#stateAt(path), before)) return;
    const stamp = stampAt(path);
    if (before.kind !== 'folder') return whenFree(() => stampAt(path) === stamp && fs.unlinkSync(path));
    try {
      fs.rmdirSync(path);
    } catch (error) {
      if (codeOf(error) !== 'ENOTEMPTY' && codeOf(error) !== 'EEXIST') throw error;
    }
  }

  async #put(change: Change): Promise<void> {
    const { path, before, after } = change;
    if (!after || after.kind === 'uncovered' || !isReal(dirname(path))) return;
    const stamp = stampAt(path);
    const now = await this.#stateAt(path);
    if (after.kind === 'folder') return now ? undefined : fs.mkdirSync(path, 0o700);
    if (!same(now, isReplacedInPlace(change) ? before : null)) return;
    if (after.kind === 'file' && sameContent(now, after)) return fs.chmodSync(path, after.mode);

    const draft = this.#draftOf(path);
    try {
      if (after.kind === 'link') {
        makeLink(after.target, draft);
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

import fs, { type FSWatcher } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';

/** The system has only so many watches to give, and other programs may hold them all. */
const NONE_LEFT = new Set(['ENOSPC', 'EMFILE', 'ENFILE', 'ENOMEM']);
const UNWATCHED_MS = 10_000;

/**
 * Watches folders, not the files in them, so its cost does not grow with the number of chats.
 * Its reports are hints: the listener looks at the disk to see what really changed.
 */
export class FolderWatcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #onChange: (path: string) => void;
  #reminder: NodeJS.Timeout | undefined;

  constructor(onChange: (path: string) => void) {
    this.#onChange = onChange;
  }

  /** A folder that does not exist yet is watched through its nearest parent that does. */
  watchOnly(folders: Iterable<string>): void {
    clearTimeout(this.#reminder);
    const previous = [...this.#watchers.values()];
    // A folder that was deleted and made again needs a new watch, so none is carried over.
    this.#watchers.clear();
    for (const folder of folders) this.#watch(folder);
    for (const watcher of previous) watcher.close();
  }

  #watch(folder: string): void {
    if (this.#watchers.has(folder)) return;
    try {
      const watcher = fs.watch(folder, { persistent: false }, (_event, name) => {
        // What happens to the folder itself comes under its own name, or on Windows under its whole path.
        if (!name || isAbsolute(name)) return this.#onChange(folder);
        if (name === basename(folder)) this.#onChange(folder);
        this.#onChange(join(folder, name));
      });
      watcher.on('error', () => this.#remindOf(folder));
      this.#watchers.set(folder, watcher);
    } catch (error) {
      if (NONE_LEFT.has((error as NodeJS.ErrnoException).code ?? '')) this.#remindOf(folder);
      else if (dirname(folder) !== folder) this.#watch(dirname(folder));
    }
  }

  /** The listener then looks at every folder, and asks for the watches again. */
  #remindOf(folder: string): void {
    clearTimeout(this.#reminder);
    this.#reminder = setTimeout(() => this.#onChange(folder), UNWATCHED_MS).unref();
  }
}

import { type FSWatcher, watch } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Watches folders, not the files in them, so its cost does not grow with the number of chats.
 * Its reports are hints: the listener looks at the disk to see what really changed.
 */
export class FolderWatcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #onChange: (path: string) => void;

  constructor(onChange: (path: string) => void) {
    this.#onChange = onChange;
  }

  /** A folder that does not exist yet is watched through its nearest parent that does. */
  watchOnly(folders: Iterable<string>): void {
    const previous = [...this.#watchers.values()];
    // A folder that was deleted and made again needs a new watch, so none is carried over.
    this.#watchers.clear();
    for (const folder of folders) this.#watch(folder);
    for (const watcher of previous) watcher.close();
  }

  #watch(folder: string): void {
    if (this.#watchers.has(folder)) return;
    try {
      const watcher = watch(folder, { persistent: false }, (_event, name) =>
        this.#onChange(name ? join(folder, name) : folder),
      );
      watcher.on('error', () => watcher.close());
      this.#watchers.set(folder, watcher);
    } catch {
      if (dirname(folder) !== folder) this.#watch(dirname(folder));
    }
  }
}

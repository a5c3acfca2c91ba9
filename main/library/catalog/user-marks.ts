import { z } from 'zod';
import type { Marks } from '../../../preload/contract/library';
import { StoredFile } from '../../storage/stored-file';

const MARKS = ['pinned', 'archived', 'unread'] as const;
const flag = z.boolean().optional();
const Stored = z.object({
  chats: z.record(z.string(), z.object({ pinned: flag, archived: flag, unread: flag })),
  folders: z.array(z.string()),
});

/** What the library knows that no session file says. Unlike the cache, it cannot be made again. */
export class UserMarks {
  readonly #stored: StoredFile<z.infer<typeof Stored>>;

  constructor(path: string) {
    this.#stored = new StoredFile({ path, version: 1, schema: Stored, initial: { chats: {}, folders: [] } });
  }

  /** Working folders that keep their sessions in a place of their own. */
  get folders(): string[] {
    return this.#stored.data.folders;
  }

  of(file: string): Marks {
    return this.#stored.data.chats[file] ?? {};
  }

  filesThatAre(mark: keyof Marks): string[] {
    return Object.keys(this.#stored.data.chats).filter((file) => this.of(file)[mark]);
  }

  /** False if the chat was so marked already. */
  set(file: string, changes: Marks): boolean {
    const { [file]: before = {}, ...others } = this.#stored.data.chats;
    const marks = { ...before, ...changes };
    if (MARKS.every((mark) => !marks[mark] === !before[mark])) return false;
    this.#save({ chats: MARKS.some((mark) => marks[mark]) ? { ...others, [file]: marks } : others });
    return true;
  }

  addFolder(cwd: string): void {
    if (!this.folders.includes(cwd)) this.#save({ folders: [...this.folders, cwd] });
  }

  #save(changes: Partial<z.infer<typeof Stored>>): void {
    this.#stored.set({ ...this.#stored.data, ...changes });
    // This process is ended without notice.
    this.#stored.flush();
  }
}

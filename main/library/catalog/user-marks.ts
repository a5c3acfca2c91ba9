import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import type { Marks } from '../../../preload/contract/library';

const flag = z.boolean().optional();
const Stored = z.object({
  version: z.literal(1),
  chats: z.record(z.string(), z.object({ pinned: flag, archived: flag, unread: flag })),
  folders: z.array(z.string()),
});

/** What the library knows that no session file says. Unlike the cache, it cannot be made again. */
export class UserMarks {
  readonly #path: string;
  readonly #stored: z.infer<typeof Stored>;

  constructor(path: string) {
    this.#path = path;
    try {
      this.#stored = Stored.parse(JSON.parse(readFileSync(path, 'utf8')));
    } catch {
      this.#stored = { version: 1, chats: {}, folders: [] };
    }
  }

  /** Working folders that keep their sessions in a place of their own. */
  get folders(): string[] {
    return this.#stored.folders;
  }

  of(file: string): Marks {
    return this.#stored.chats[file] ?? {};
  }

  filesThatAre(mark: keyof Marks): string[] {
    return Object.keys(this.#stored.chats).filter((file) => this.of(file)[mark]);
  }

  set(file: string, changes: Marks): void {
    const marks = { ...this.of(file), ...changes };
    if (Object.values(marks).some(Boolean)) this.#stored.chats[file] = marks;
    else if (file in this.#stored.chats) delete this.#stored.chats[file];
    else return;
    this.#save();
  }

  addFolder(cwd: string): void {
    if (this.folders.includes(cwd)) return;
    this.folders.push(cwd);
    this.#save();
  }

  #save(): void {
    writeFileSync(this.#path, JSON.stringify(this.#stored));
  }
}

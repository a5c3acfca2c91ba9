import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Level, SavedRule } from '../../preload/contract/approval-request';
import { LevelSchema, SavedRuleSchema } from '../../preload/contract/approvals';
import { StoredFile } from '../storage/stored-file';

export const DEFAULT_LEVEL: Level = 'folder';

const Saved = z.object({
  /** By session file. A chat at the default level has no entry. */
  levels: z.record(z.string(), LevelSchema),
  rules: z.array(SavedRuleSchema),
});
type Saved = z.infer<typeof Saved>;

/** Levels and rules stay in Pinyon's own data: a session file or a folder may have come from anyone. */
export class SavedApprovals {
  #file: StoredFile<Saved>;

  constructor(path: string) {
    this.#file = new StoredFile({ path, version: 1, schema: Saved, initial: { levels: {}, rules: [] } });
  }

  get rules(): SavedRule[] {
    return this.#file.data.rules;
  }

  has(rule: SavedRule): boolean {
    return this.rules.some((saved) => isDeepStrictEqual(saved, rule));
  }

  add(rule: SavedRule): void {
    if (!this.has(rule)) this.#save({ rules: [...this.rules, rule] });
  }

  remove(rule: SavedRule): void {
    this.#save({ rules: this.rules.filter((saved) => !isDeepStrictEqual(saved, rule)) });
  }

  levelOf(file: string | null): Level | undefined {
    return file === null ? undefined : this.#file.data.levels[file];
  }

  setLevel(file: string, level: Level): void {
    const { [file]: before = DEFAULT_LEVEL, ...others } = this.#file.data.levels;
    if (level !== before)
      this.#save({ levels: level === DEFAULT_LEVEL ? others : { ...others, [file]: level } });
  }

  #save(fields: Partial<Saved>): void {
    this.#file.set({ ...this.#file.data, ...fields });
    // A right that was taken back must not return after a crash.
    this.#file.flush();
  }
}

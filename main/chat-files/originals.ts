import { z } from 'zod';
import { changedAt } from '../common/disk';
import { StoredFile } from '../storage/stored-file';

const Original = z.object({ file: z.string(), changedAt: z.number() });

/** For each chat that goes on in a repaired or moved copy, the file that it left behind. */
export class Originals {
  readonly #stored: StoredFile<Record<string, z.infer<typeof Original>>>;

  constructor(path: string) {
    this.#stored = new StoredFile({ path, version: 1, schema: z.record(z.string(), Original), initial: {} });
  }

  async note(copy: string, file: string): Promise<void> {
    const original = { file, changedAt: await changedAt(file) };
    this.#stored.set({ ...this.#stored.data, [copy]: original });
    this.#stored.writeAhead();
  }

  /** Forgets a deleted copy. Answers with its original, unless that has changed since or has another copy. */
  async release(copy: string): Promise<string | undefined> {
    const { [copy]: original, ...others } = this.#stored.data;
    if (!original) return undefined;
    this.#stored.set(others);
    const isShared = Object.values(others).some(({ file }) => file === original.file);
    return !isShared && (await changedAt(original.file)) === original.changedAt ? original.file : undefined;
  }
}

import { writeFileSync } from 'atomically';
import fs from 'node:fs';
import { z } from 'zod';

const SAVE_DELAY_MS = 400;
const Envelope = z.object({ version: z.int(), data: z.unknown() });

interface StoredFileOptions<Data> {
  path: string;
  version: number;
  schema: z.ZodType<Data>;
  /** What a missing file holds. */
  initial: Data;
}

const unsaved = new Set<{ flush(): void }>();

/** Writes all that is waiting to be written, as before quitting. */
export function flushStoredFiles(): void {
  for (const file of unsaved) file.flush();
}

/**
 * A small JSON file of Pinyon's own, with a format version, written atomically soon after each change.
 * A damaged file is set aside, and one from a newer release is left as it is.
 */
export class StoredFile<Data> {
  #options: StoredFileOptions<Data>;
  #data: Data;
  #writable = true;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: StoredFileOptions<Data>) {
    this.#options = options;
    this.#data = this.#read();
  }

  get data(): Data {
    return this.#data;
  }

  set(data: Data): void {
    this.#data = data;
    unsaved.add(this);
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS).unref();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { path, version } = this.#options;
    try {
      if (this.#writable) writeFileSync(path, JSON.stringify({ version, data: this.#data }), { mode: 0o600 });
      unsaved.delete(this);
    } catch (error) {
      // The data stays in memory, and the next change or quitting tries again.
      process.emitWarning(`Could not save ${path}: ${String(error)}`);
    }
  }

  #read(): Data {
    const { path, version, schema, initial } = this.#options;
    if (!fs.existsSync(path)) return initial;
    try {
      const stored = Envelope.parse(JSON.parse(fs.readFileSync(path, 'utf8')));
      this.#writable = stored.version <= version;
      return this.#writable ? schema.parse(stored.data) : initial;
    } catch {
      this.#setAside();
      return initial;
    }
  }

  #setAside(): void {
    try {
      fs.renameSync(this.#options.path, `${this.#options.path}.damaged-${Date.now()}`);
    } catch {
      this.#writable = false;
    }
  }
}

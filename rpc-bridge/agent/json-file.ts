import { isUtf8 } from 'node:buffer';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits, modify, parse, type JSONPath, type ParseError } from 'jsonc-parser';
import { lockSync } from 'proper-lockfile';
import type { FileFault } from '../protocol/accounts-service';
import { writeWholeSync } from '../write-whole';

const LOCK_PAUSE_MS = 50;
/** The lock that a killed process leaves counts as held for 10 seconds. */
const LOCK_TRIES = 12_000 / LOCK_PAUSE_MS;

/** Pi waits for a lock without yielding, so one that its own process held across a pause would never come free. */
async function underLock<Result>(path: string, work: () => Result): Promise<Result> {
  for (let tries = 1; ; tries++) {
    let release: () => void;
    try {
      release = lockSync(path, { realpath: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || tries === LOCK_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, LOCK_PAUSE_MS));
      continue;
    }
    try {
      return work();
    } finally {
      release();
    }
  }
}

/** One of Pi's JSON files, edited in place so that the user's entries and layout stay. */
export class JsonFile<Content extends object> {
  readonly fault: FileFault | null;
  /** As it was read. Empty if the file is missing or faulty. */
  readonly content: Partial<Content>;
  readonly #path: string;
  #text: string;

  /** Reads, changes and writes the file under the lock that Pi takes. A faulty one is left alone. */
  static async edit<Content extends object>(
    path: string,
    change: (file: JsonFile<Content>) => void,
  ): Promise<FileFault | null> {
    mkdirSync(dirname(path), { recursive: true });
    return underLock(path, () => {
      const file = new JsonFile<Content>(path);
      if (file.fault) return file.fault;
      change(file);
      file.save();
      return null;
    });
  }

  /** Of Pi's files only `models.json` is `lenient`: it may hold comments and trailing commas. */
  constructor(path: string, { lenient = false } = {}) {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    const text = new TextDecoder().decode(bytes);
    this.#path = path;
    this.#text = text.trim() === '' ? '{}\n' : text;

    const errors: ParseError[] = [];
    const content: unknown = parse(this.#text, errors, {
      allowTrailingComma: lenient,
      disallowComments: !lenient,
    });
    const line = errors[0] ? text.slice(0, errors[0].offset).split('\n').length : null;
    const isObject = typeof content === 'object' && content !== null && !Array.isArray(content);
    // Bytes in another encoding would not survive being written back.
    const isSound = line === null && isObject && isUtf8(bytes);
    this.fault = isSound ? null : { file: path, line };
    this.content = isSound ? content : {};
  }

  /** `undefined` removes the value. */
  set(path: JSONPath, value: unknown): void {
    const formattingOptions = { insertSpaces: !/^\t/m.test(this.#text), tabSize: 2 };
    this.#text = applyEdits(this.#text, modify(this.#text, path, value, { formattingOptions }));
  }

  save(): void {
    if (this.fault) throw new Error('A file that cannot be read is never overwritten');
    // A new one may come to hold keys; one that exists keeps its mode.
    writeWholeSync(this.#path, this.#text, existsSync(this.#path) ? {} : { mode: 0o600 });
  }
}

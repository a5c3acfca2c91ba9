import { lstat, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { StoredFile } from '../storage/stored-file';

const KEPT_MS = 7 * 24 * 3_600_000;
/** As Pi names them. */
const OUTPUT_NAME = /^pi-[a-z-]+-[\da-f]{16}\.\w+$/;

const isOutput = (path: string): boolean => dirname(path) === tmpdir() && OUTPUT_NAME.test(basename(path));

async function changedAt(path: string): Promise<number> {
  return (await lstat(path).catch(() => null))?.mtimeMs ?? 0;
}

/**
 * Pi puts the whole of a long output in the system's temporary folder, for the model to read, and leaves it
 * there. Pi in a terminal does the same, so only the files that our own agents have named are removed.
 */
export class OutputFiles {
  /** The chat's file for each output. */
  readonly #chats: StoredFile<Record<string, string>>;

  constructor(path: string) {
    this.#chats = new StoredFile({ path, version: 1, schema: z.record(z.string(), z.string()), initial: {} });
  }

  note(output: unknown, chatFile: string): void {
    if (typeof output === 'string' && !this.#chats.data[output] && isOutput(output))
      this.#chats.set({ ...this.#chats.data, [output]: chatFile });
  }

  /** Removes those of chats that have rested for a week, and forgets those that have gone. */
  async sweep(): Promise<void> {
    for (const [output, chatFile] of Object.entries(this.#chats.data)) {
      const [written, used] = await Promise.all([changedAt(output), changedAt(chatFile)]);
      if (written > 0 && Date.now() - Math.max(written, used) < KEPT_MS) continue;
      await this.#remove(output);
    }
  }

  async removeThoseOf(deleted: string): Promise<void> {
    for (const [output, chatFile] of Object.entries(this.#chats.data))
      if (chatFile === deleted) await this.#remove(output);
  }

  async #remove(output: string): Promise<void> {
    if (isOutput(output)) await rm(output, { force: true }).catch(() => {});
    const { [output]: _, ...others } = this.#chats.data;
    this.#chats.set(others);
  }
}

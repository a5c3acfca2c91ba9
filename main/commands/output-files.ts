import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { isOutput } from '../../rpc-bridge/is-output';
import { changedAt } from '../common/disk';
import type { LibraryApi } from '../library/library-host';
import { StoredFile } from '../storage/stored-file';

const KEPT_MS = 7 * 24 * 3_600_000;

/**
 * Pi puts the whole of a long output in the system's temporary folder, for the model to read, and leaves it
 * there. Pi in a terminal does the same, so only the files that our own agents have made are removed.
 */
export class OutputFiles {
  /** The chat's file for each output. It is changed in place, since a sweep may change every entry. */
  readonly #chats: StoredFile<Record<string, string>>;
  readonly #library: Pick<LibraryApi, 'lastToMention'>;

  constructor(path: string, library: Pick<LibraryApi, 'lastToMention'>) {
    this.#library = library;
    this.#chats = new StoredFile({ path, version: 1, schema: z.record(z.string(), z.string()), initial: {} });
  }

  note(output: string, chatFile: string): void {
    if (isOutput(output)) this.#chats.set(Object.assign(this.#chats.data, { [output]: chatFile }));
  }

  /** Removes those of chats that have rested for a week, and forgets those that have gone. */
  async sweep(): Promise<void> {
    const due: string[] = [];
    for (const [output, chatFile] of Object.entries(this.#chats.data)) {
      const [written, used] = await Promise.all([changedAt(output), changedAt(chatFile)]);
      if (written === 0) this.#forget(output);
      else if (Date.now() - Math.max(written, used) >= KEPT_MS) due.push(output);
    }
    await this.#removeOrHandOn(due);
  }

  removeThoseOf(deleted: string): Promise<void> {
    const { data } = this.#chats;
    return this.#removeOrHandOn(Object.keys(data).filter((output) => data[output] === deleted));
  }

  /** A copy or a fork of a chat names the same files, whoever made it, and is younger than they are. */
  async #removeOrHandOn(outputs: string[]): Promise<void> {
    if (outputs.length === 0) return;
    const oldest = Math.min(...(await Promise.all(outputs.map(changedAt))));
    const heirs = await this.#library.lastToMention({
      names: outputs.map((output) => basename(output)),
      since: Math.max(oldest, Date.now() - KEPT_MS),
    });
    for (const output of outputs) {
      const heir = heirs[basename(output)];
      if (heir) this.note(output, heir);
      else await this.#remove(output);
    }
  }

  async #remove(output: string): Promise<void> {
    if (isOutput(output)) await rm(output, { force: true }).catch(() => {});
    this.#forget(output);
  }

  #forget(output: string): void {
    const { data } = this.#chats;
    delete data[output];
    this.#chats.set(data);
  }
}

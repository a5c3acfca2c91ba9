import { z } from 'zod';
import type { ExtensionRef } from '../../rpc-bridge/protocol/extensions';
import { StoredFile } from '../storage/stored-file';

/** Which extensions the user has switched off. It is Pinyon's own list, so Pi's terminal still loads them. */
export class ExtensionSwitches {
  readonly #off: StoredFile<ExtensionRef[]>;
  readonly #met = new Map<string, ExtensionRef>();

  constructor(path: string) {
    const schema = z.array(z.object({ path: z.string(), name: z.string() }));
    this.#off = new StoredFile({ path, version: 1, schema, initial: [] });
    this.meet(this.#off.data);
  }

  get off(): string[] {
    return this.#off.data.map(({ path }) => path);
  }

  meet(extensions: ExtensionRef[]): void {
    for (const extension of extensions) this.#met.set(extension.path, extension);
  }

  set(path: string, on: boolean): void {
    const extension = this.#met.get(path);
    if (!extension) throw new Error(`No such extension: ${path}`);
    const others = this.#off.data.filter((one) => one.path !== path);
    this.#off.set(on ? others : [...others, extension]);
    this.#off.flush();
  }
}

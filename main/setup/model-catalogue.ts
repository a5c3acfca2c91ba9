import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isSameModel } from '../../preload/contract/model-rules';
import { Catalogue, ListedModel } from '../../rpc-bridge/protocol/accounts-service';
import { StoredFile } from '../storage/stored-file';

const Cached = z.object({ fromFiles: Catalogue.nullable(), fromExtensions: z.array(ListedModel) });

/**
 * The models that can be chosen: those in Pi's files, and those that agents have from extensions.
 * It is kept on disk, so a launch shows the model without waiting for Pi.
 */
export class ModelCatalogue {
  readonly #cache: StoredFile<z.infer<typeof Cached>>;
  readonly #onChange: (catalogue: Catalogue) => void;
  /** A folder may have extensions of its own, so agents can differ. */
  #byAgent = new Map<object, ListedModel[]>();
  #current: Catalogue | null = null;

  constructor(path: string, onChange: (catalogue: Catalogue) => void) {
    this.#cache = new StoredFile({
      path,
      version: 1,
      schema: Cached,
      initial: { fromFiles: null, fromExtensions: [] },
    });
    this.#onChange = onChange;
    this.#current = this.#merge();
  }

  get current(): Catalogue | null {
    return this.#current;
  }

  /** Says whether they differ from what was known. */
  setFromFiles(fromFiles: Catalogue): boolean {
    return this.#update({ fromFiles });
  }

  setFromAgent(agent: object, models: ListedModel[]): void {
    const all = [...this.#byAgent.set(agent, models).values()].flat();
    const distinct = new Map(all.map((model) => [`${model.provider}\n${model.id}`, model]));
    this.#update({ fromExtensions: [...distinct.values()] });
  }

  /** Its models stay listed until the next agent says otherwise. */
  forgetAgent(agent: object): void {
    this.#byAgent.delete(agent);
  }

  #update(change: Partial<z.infer<typeof Cached>>): boolean {
    const next = { ...this.#cache.data, ...change };
    if (isDeepStrictEqual(next, this.#cache.data)) return false;
    this.#cache.set(next);
    this.#current = this.#merge();
    if (this.#current) this.#onChange(this.#current);
    return true;
  }

  #merge(): Catalogue | null {
    const { fromFiles, fromExtensions } = this.#cache.data;
    if (!fromFiles) return null;
    const replaced = Map.groupBy(fromExtensions, ({ id }) => id);
    const kept = fromFiles.models.filter(
      (model) => !replaced.get(model.id)?.some((other) => isSameModel(model, other)),
    );
    return { ...fromFiles, models: [...kept, ...fromExtensions] };
  }
}

import { join } from 'node:path';
import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import type { FileFault, ModelFacts } from '../../protocol/accounts-service';
import type { Pi } from '../host';
import { JsonFile } from '../json-file';
import type { ModelDefinition } from './server-models';

/** Pi lists a provider only if it has a key. A real one is kept in `auth.json` and comes first. */
const NO_KEY = 'none';

type Providers = Record<
  string,
  { baseUrl?: string; api?: string; apiKey?: string; models?: { id: string }[] }
>;

/** Pi's `models.json`, edited in place so that the user's entries, comments and layout stay. */
export class ModelsFile {
  readonly fault: FileFault | null;
  readonly #file: JsonFile<{ providers: Providers }>;
  readonly #providers: Providers;

  static open(pi: Pi, runtime: ModelRuntime): ModelsFile {
    return new ModelsFile(join(pi.getAgentDir(), 'models.json'), runtime.getError() ?? '');
  }

  private constructor(path: string, piError: string) {
    this.#file = new JsonFile(path, { lenient: true });
    // Pi also refuses a blank file, which holds nothing to lose.
    const isRefused = piError.includes(`File: ${path}`) && Object.keys(this.#file.content).length > 0;
    this.fault = this.#file.fault ?? (isRefused ? { file: path, line: null } : null);
    this.#providers = (this.fault ? undefined : this.#file.content.providers) ?? {};
  }

  /** The provider that already stands for this server. */
  providerAt(baseUrl: string): string | undefined {
    return Object.keys(this.#providers).find((id) => {
      const provider = this.#providers[id];
      return provider?.api && provider.baseUrl?.replace(/\/+$/, '') === baseUrl;
    });
  }

  has(provider: string): boolean {
    return Object.hasOwn(this.#providers, provider);
  }

  /** It is defined by the file, which for Pi's own providers holds only changes. */
  isServer(id: string): boolean {
    const provider = this.#providers[id];
    return !!(provider?.api && provider.baseUrl && provider.models);
  }

  remove(provider: string): void {
    this.#file.set(['providers', provider], undefined);
    this.#file.save();
  }

  describe({ model, readsImages, contextWindow }: ModelFacts): FileFault | null {
    if (this.fault) return this.fault;
    const index = this.#providers[model.provider]?.models?.findIndex(({ id }) => id === model.id) ?? -1;
    const provider = ['providers', model.provider];
    const path = index < 0 ? [...provider, 'modelOverrides', model.id] : [...provider, 'models', index];
    if (readsImages !== undefined)
      this.#file.set([...path, 'input'], readsImages ? ['text', 'image'] : ['text']);
    if (contextWindow) this.#file.set([...path, 'contextWindow'], contextWindow);
    this.#file.save();
    return null;
  }

  /** Adds the provider, or those of its models that are new, and writes the file. */
  save(id: string, baseUrl: string, models: ModelDefinition[], name = new URL(baseUrl).host): void {
    if (this.fault) throw new Error('A file that cannot be read is never overwritten');
    const path = ['providers', id];
    const known = this.#providers[id];
    if (!known) {
      this.#file.set(path, {
        name,
        baseUrl,
        api: 'openai-completions',
        apiKey: NO_KEY,
        models,
      });
    } else {
      if (known.apiKey === undefined) this.#file.set([...path, 'apiKey'], NO_KEY);
      const knownIds = new Set(known.models?.map((model) => model.id));
      if (!known.models) this.#file.set([...path, 'models'], models);
      else
        for (const model of models)
          if (!knownIds.has(model.id)) this.#file.set([...path, 'models', -1], model);
    }
    this.#file.save();
  }
}

import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelRuntime } from '@earendil-works/pi-coding-agent';
import { writeFileSync } from 'atomically';
import { applyEdits, modify, parse, type JSONPath, type ParseError } from 'jsonc-parser';
import type { FileFault } from '../../protocol/accounts-service';
import type { Pi } from '../host';
import type { ModelDefinition } from './server-models';

const EMPTY = '{\n  "providers": {}\n}\n';
/** Pi lists a provider only if it has a key. A real one is kept in `auth.json` and comes first. */
const NO_KEY = 'none';

type Providers = Record<
  string,
  { baseUrl?: string; api?: string; apiKey?: string; models?: { id: string }[] }
>;

/** Pi's `models.json`, edited in place so that the user's entries, comments and layout stay. */
export class ModelsFile {
  readonly fault: FileFault | null;
  readonly #path: string;
  readonly #providers: Providers;
  #text: string;

  static open(pi: Pi, runtime: ModelRuntime): ModelsFile {
    return new ModelsFile(join(pi.getAgentDir(), 'models.json'), runtime.getError() ?? '');
  }

  private constructor(path: string, piError: string) {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    const text = new TextDecoder().decode(bytes);
    const isBlank = text.trim() === '';
    this.#path = path;
    this.#text = isBlank ? EMPTY : text;

    const errors: ParseError[] = [];
    const content = parse(this.#text, errors, { allowTrailingComma: true }) as
      | { providers?: Providers }
      | undefined;
    const line = errors[0] ? text.slice(0, errors[0].offset).split('\n').length : null;
    // Bytes in another encoding would not survive being written back.
    const isFaulty = !isBlank && (line !== null || piError.includes(`File: ${path}`) || !isUtf8(bytes));
    this.fault = isFaulty ? { file: path, line } : null;
    this.#providers = (isFaulty ? undefined : content?.providers) ?? {};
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

  /** Adds the provider, or those of its models that are new, and writes the file. */
  save(id: string, baseUrl: string, models: ModelDefinition[]): void {
    if (this.fault) throw new Error('A file that cannot be read is never overwritten');
    const path = ['providers', id];
    const known = this.#providers[id];
    if (!known) {
      this.#set(path, {
        name: new URL(baseUrl).host,
        baseUrl,
        api: 'openai-completions',
        apiKey: NO_KEY,
        models,
      });
    } else {
      if (known.apiKey === undefined) this.#set([...path, 'apiKey'], NO_KEY);
      const knownIds = new Set(known.models?.map((model) => model.id));
      if (!known.models) this.#set([...path, 'models'], models);
      else for (const model of models) if (!knownIds.has(model.id)) this.#set([...path, 'models', -1], model);
    }
    writeFileSync(this.#path, this.#text);
  }

  #set(path: JSONPath, value: unknown): void {
    const formattingOptions = { insertSpaces: !/^\t/m.test(this.#text), tabSize: 2 };
    this.#text = applyEdits(this.#text, modify(this.#text, path, value, { formattingOptions }));
  }
}

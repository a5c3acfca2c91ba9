// The common list of models says little, so Ollama, LM Studio and llama.cpp are each asked in their own way.
import { z } from 'zod';
import { readJson, size, type ModelDefinition } from './server-models';

const TIMEOUT_MS = 3000;
/** Ollama takes a request for each model. */
const MOST_ASKED = 200;

const OllamaRunning = z.object({ models: z.array(z.object({ name: z.string(), context_length: size })) });
const OllamaModel = z.object({
  capabilities: z.array(z.string()).default([]),
  parameters: z.string().default(''),
  model_info: z.record(z.string(), z.unknown()).default({}),
});
const LmStudioModels = z.object({
  data: z.array(
    z.object({ id: z.string(), type: z.string(), max_context_length: size, loaded_context_length: size }),
  ),
});
const LlamaProps = z.object({
  modalities: z.object({ vision: z.boolean() }).optional(),
  default_generation_settings: z.object({ n_ctx: size }),
});

interface Facts {
  readsImages?: boolean;
  contextWindow?: number;
}

type Ask = <Answer>(path: string, schema: z.ZodType<Answer>, body?: object) => Promise<Answer | undefined>;

/** The context that a model runs with counts before the one that it was trained for. */
async function fromOllama(ask: Ask, model: string, running: number | undefined): Promise<Facts> {
  const shown = await ask('/api/show', OllamaModel, { model });
  if (!shown) return {};
  const set = Number(/^num_ctx\s+(\d+)/m.exec(shown.parameters)?.[1]);
  const trained = Object.entries(shown.model_info).find(([name]) =>
    /^[^.]+\.context_length$/.test(name),
  )?.[1];
  return {
    readsImages: shown.capabilities.includes('vision'),
    contextWindow: running ?? size.parse(set) ?? size.parse(trained),
  };
}

export async function withServerFacts(
  baseUrl: string,
  key: string | undefined,
  models: ModelDefinition[],
): Promise<ModelDefinition[]> {
  const ask: Ask = (path, schema, body) =>
    fetch(baseUrl.replace(/\/v1$/, '') + path, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: key ? { authorization: `Bearer ${key}` } : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then(async (response) => schema.parse(await readJson(response)))
      .catch(() => undefined);

  const [ollama, lmStudio, llama] = await Promise.all([
    ask('/api/ps', OllamaRunning),
    ask('/api/v0/models', LmStudioModels),
    ask('/props', LlamaProps),
  ]);

  async function factsOf(id: string, index: number): Promise<Facts> {
    if (llama)
      return {
        readsImages: llama.modalities?.vision,
        contextWindow: llama.default_generation_settings.n_ctx,
      };
    const listed = lmStudio?.data.find((model) => model.id === id);
    if (listed)
      return {
        readsImages: listed.type === 'vlm',
        contextWindow: listed.loaded_context_length ?? listed.max_context_length,
      };
    if (!ollama || index >= MOST_ASKED) return {};
    return fromOllama(ask, id, ollama.models.find(({ name }) => name === id)?.context_length);
  }

  return Promise.all(
    models.map(async (model, index) => {
      const { readsImages, contextWindow = model.contextWindow } = await factsOf(model.id, index);
      return { ...model, contextWindow, input: readsImages ? ['text', 'image'] : model.input };
    }),
  );
}

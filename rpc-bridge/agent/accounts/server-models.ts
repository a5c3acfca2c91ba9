import { z } from 'zod';
import { messageOf } from '../../protocol/peer';

const TIMEOUT_MS = 6000;
/** The longest real lists are about 1 MB. */
const MOST_BYTES = 32 * 2 ** 20;
const NOT_FOR_CHAT = /embed|rerank|whisper|\btts\b/i;

export const size = z.int().positive().optional().catch(undefined);
const Offered = z.object({
  id: z.string().min(1),
  context_length: size,
  context_window: size,
  max_model_len: size,
  architecture: z
    .object({ input_modalities: z.array(z.string()) })
    .optional()
    .catch(undefined),
});
// Ollama without models says `data: null`, and a few servers give the bare list.
const Offers = z.union([
  z.object({ data: z.array(Offered).nullable() }).transform(({ data }) => data ?? []),
  z.array(Offered),
]);

/** A model as `models.json` holds it. Pi has defaults for what the server does not say. */
export interface ModelDefinition {
  id: string;
  contextWindow?: number;
  input?: string[];
}

export type Listing =
  | { outcome: 'listed'; models: ModelDefinition[] }
  | { outcome: 'wrong-key' | 'server-unreachable' | 'not-compatible'; details: string };

export async function listServerModels(
  baseUrl: string,
  key: string | undefined,
  timeoutMs = TIMEOUT_MS,
): Promise<Listing> {
  const url = `${baseUrl}/models`;
  let response: Response;
  try {
    response = await fetch(url, {
      headers: key ? { authorization: `Bearer ${key}` } : {},
      // The address that is saved must be the one that answered.
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    return { outcome: 'server-unreachable', details: `${url}: ${messageOf(cause) || messageOf(error)}` };
  }
  const details = `${url}: ${response.status} ${response.headers.get('location') ?? response.statusText}`;
  const offers = Offers.safeParse(await readJson(response).catch(() => null));
  if (response.status === 401 || response.status === 403) return { outcome: 'wrong-key', details };
  if (!response.ok || !offers.success) return { outcome: 'not-compatible', details };
  const models = offers.data
    .filter(({ id }) => !NOT_FOR_CHAT.test(id))
    .map((offer) => ({
      id: offer.id,
      contextWindow: offer.context_length ?? offer.context_window ?? offer.max_model_len,
      input: offer.architecture?.input_modalities.includes('image') ? ['text', 'image'] : undefined,
    }));
  return { outcome: 'listed', models };
}

export async function readJson({ body }: Response): Promise<unknown> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) stream.error(new Error('The list is too long'));
      else stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(limit)).json();
}

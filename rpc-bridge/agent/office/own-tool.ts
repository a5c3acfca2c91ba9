import { randomUUID } from 'node:crypto';
import type { ExtensionAPI, ToolDefinition } from '@earendil-works/pi-coding-agent';
import { z } from 'zod';

const UNTOLD = ['$schema', 'additionalProperties', 'pattern', 'format', 'maxItems', 'minItems'];
const BOUNDS = ['minLength', 'maxLength', 'maximum', 'minimum', 'exclusiveMinimum'];

/** The model is told only the shape, which keeps requests small. Zod checks the rest, before any approval. */
export function takes(input: z.ZodType): Pick<ToolDefinition, 'parameters' | 'prepareArguments'> {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, {
    override: ({ jsonSchema }) =>
      [...UNTOLD, ...BOUNDS].forEach((keyword) => Reflect.deleteProperty(jsonSchema, keyword)),
  });
  return {
    parameters,
    prepareArguments(given) {
      const { data, error } = input.safeParse(given);
      if (error) throw new Error(`Nothing was done. Correct this:\n${z.prettifyError(error).slice(0, 2000)}`);
      return data;
    },
  };
}

/** Runs a job in main, and passes Stop on. It waits for the job's end, so that nothing is written after it. */
export async function stoppable<Result>(
  service: { cancel: (job: { id: string }) => Promise<void> },
  signal: AbortSignal | undefined,
  run: (id: string) => Promise<Result>,
): Promise<Result> {
  const id = randomUUID();
  const cancel = (): void => void service.cancel({ id }).catch(() => {});
  signal?.addEventListener('abort', cancel);
  try {
    signal?.throwIfAborted();
    return await run(id);
  } catch (error) {
    throw signal?.aborted ? new Error('Operation aborted') : error;
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Registered once the user's extensions have had their turn, so that a name they took stays theirs. */
export function offer(pi: ExtensionAPI, tools: ToolDefinition[]): void {
  pi.on('session_start', () => {
    const taken = new Set(pi.getAllTools().map(({ name }) => name));
    for (const tool of tools) if (!taken.has(tool.name)) pi.registerTool(tool);
  });
}

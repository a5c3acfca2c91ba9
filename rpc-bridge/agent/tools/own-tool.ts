import { randomUUID } from 'node:crypto';
import type { ExtensionAPI, ToolDefinition } from '@earendil-works/pi-coding-agent';
import { z } from 'zod';
import { heedingStop } from '../../protocol/stopping';

const UNTOLD = ['$schema', 'additionalProperties', 'pattern', 'format', 'maxItems', 'minItems'];
const BOUNDS = ['minLength', 'maxLength', 'maximum', 'minimum', 'exclusiveMinimum'];

export type OwnTool = Omit<ToolDefinition, 'parameters'> & { input: z.ZodType };

/** The model is told only the shape, which keeps requests small. */
function shapeOf(input: z.ZodType): ToolDefinition['parameters'] {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, {
    override: ({ jsonSchema }) =>
      [...UNTOLD, ...BOUNDS].forEach((keyword) => Reflect.deleteProperty(jsonSchema, keyword)),
  });
  return parameters;
}

/** Runs a job in main, and passes Stop on. It waits for the job's end, so that nothing is written after it. */
export async function stoppable<Result>(
  service: { cancel: (job: { id: string }) => Promise<void> },
  signal: AbortSignal | undefined,
  run: (id: string) => Promise<Result>,
): Promise<Result> {
  const id = randomUUID();
  const cancel = (): void => void service.cancel({ id }).catch(() => {});
  try {
    signal?.throwIfAborted();
    return await heedingStop(run(id), signal, cancel);
  } catch (error) {
    throw signal?.aborted ? new Error('Operation aborted') : error;
  }
}

/** Registered once the user's extensions have had their turn, so that a name they took stays theirs. */
export function offering(tools: OwnTool[]): (pi: ExtensionAPI) => void {
  const definitions = tools.map(({ input, ...tool }) => ({ ...tool, parameters: shapeOf(input) }));
  return (pi) => {
    let taken = new Set<string>();
    pi.on('session_start', () => {
      taken = new Set(pi.getAllTools().map(({ name }) => name));
      for (const tool of definitions) if (!taken.has(tool.name)) pi.registerTool(tool);
    });
    // By now Pi has mended what models often get wrong, such as "2" for 2 or null for nothing. Approval comes later.
    pi.on('tool_call', ({ toolName, input }) => {
      const tool = taken.has(toolName) ? undefined : tools.find(({ name }) => name === toolName);
      const error = tool?.input.safeParse(input).error;
      const faults = error && z.prettifyError(error).slice(0, 2000);
      return faults ? { block: true, reason: `Nothing was done. Correct this:\n${faults}` } : undefined;
    });
  };
}

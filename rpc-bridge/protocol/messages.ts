import { z } from 'zod';
import { ReportedThinkingLevel } from './models';
import { count, keeping, optionalText, orUnknown } from './tolerant';

const TextContent = z.lazy(() => keeping({ type: z.literal('text'), text: z.string() }));
export type TextContent = z.infer<typeof TextContent>;

export const ImageContent = z.lazy(() =>
  keeping({ type: z.literal('image'), data: z.string(), mimeType: z.string() }),
);
export type ImageContent = z.infer<typeof ImageContent>;

const ThinkingContent = z.lazy(() =>
  keeping({ type: z.literal('thinking'), thinking: z.string(), redacted: z.boolean().optional() }),
);

export const ToolArguments = z.lazy(() => z.record(z.string(), z.unknown()).catch({}));

export const ToolCall = z.lazy(() =>
  keeping({
    type: z.literal('toolCall'),
    id: z.string(),
    name: z.string(),
    arguments: ToolArguments,
    namespace: optionalText(),
    argumentsError: optionalText(),
  }),
);
export type ToolCall = z.infer<typeof ToolCall>;

export const Blocks = z.lazy(() =>
  z.array(orUnknown(z.discriminatedUnion('type', [TextContent, ImageContent]))),
);

const TextOrBlocks = z.lazy(() => z.union([z.string(), Blocks]));

/** The content of a message of any role. */
export const AnyContent = z.lazy(() =>
  z.union([
    z.string(),
    z.array(orUnknown(z.discriminatedUnion('type', [TextContent, ImageContent, ThinkingContent, ToolCall]))),
  ]),
);

const AssistantBlocks = z.lazy(() =>
  z.array(orUnknown(z.discriminatedUnion('type', [TextContent, ThinkingContent, ToolCall]))),
);

const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
const NO_COST = { ...NO_TOKENS, total: 0 };

export const Usage = z.lazy(() => {
  const kinds = { input: count(), output: count(), cacheRead: count(), cacheWrite: count() };
  return keeping({
    ...kinds,
    totalTokens: count(),
    cost: keeping({ ...kinds, total: count() }).catch(NO_COST),
  }).catch({ ...NO_TOKENS, totalTokens: 0, cost: NO_COST });
});
export type Usage = z.infer<typeof Usage>;

export const UserMessage = z.lazy(() =>
  keeping({ role: z.literal('user'), content: TextOrBlocks, timestamp: count() }),
);
export type UserMessage = z.infer<typeof UserMessage>;

export const AssistantMessage = z.lazy(() =>
  keeping({
    role: z.literal('assistant'),
    content: AssistantBlocks,
    api: z.string().catch(''),
    provider: z.string().catch(''),
    model: z.string().catch(''),
    thinkingLevel: ReportedThinkingLevel.optional(),
    usage: Usage,
    stopReason: z
      .enum(['pending', 'stop', 'length', 'toolUse', 'error', 'aborted', 'deferred'])
      .catch('stop'),
    errorMessage: optionalText(),
    timestamp: count(),
    durationMs: count().optional(),
  }),
);
export type AssistantMessage = z.infer<typeof AssistantMessage>;

export const ToolResultMessage = z.lazy(() =>
  keeping({
    role: z.literal('toolResult'),
    toolCallId: z.string(),
    toolName: z.string(),
    content: Blocks.catch([]),
    details: z.unknown().optional(),
    usage: Usage.optional(),
    /** The calls that a tool such as codemode made itself. */
    nestedCalls: keeping({
      calls: z.array(
        keeping({
          id: z.string(),
          name: z.string(),
          arguments: ToolArguments.optional(),
          status: z.enum(['ok', 'error', 'unfinished']).catch('unfinished'),
          durationMs: count().optional(),
          error: optionalText(),
        }),
      ),
      complete: z.boolean(),
    })
      .optional()
      .catch(undefined),
    isError: z.boolean().catch(false),
    timestamp: count(),
    durationMs: count().optional(),
  }),
);
export type ToolResultMessage = z.infer<typeof ToolResultMessage>;

export const bashResultShape = () => ({
  output: z.string(),
  exitCode: z.number().optional().catch(undefined),
  cancelled: z.boolean(),
  truncated: z.boolean(),
  fullOutputPath: optionalText(),
});

export const customMessageShape = () => ({
  customType: z.string(),
  content: TextOrBlocks.catch(''),
  display: z.boolean().catch(false),
  details: z.unknown().optional(),
});

export const Message = z.lazy(() =>
  z.union([
    z.discriminatedUnion('role', [
      UserMessage,
      AssistantMessage,
      ToolResultMessage,
      keeping({
        role: z.literal('system'),
        content: TextOrBlocks,
        sections: z.record(z.string(), z.string().nullable()).optional(),
        timestamp: count(),
      }),
      keeping({
        role: z.literal('bashExecution'),
        command: z.string(),
        ...bashResultShape(),
        excludeFromContext: z.boolean().optional(),
        timestamp: count(),
      }),
      keeping({ role: z.literal('custom'), ...customMessageShape(), timestamp: count() }),
      keeping({
        role: z.literal('branchSummary'),
        summary: z.string(),
        fromId: z.string().nullable(),
        timestamp: count(),
      }),
      keeping({
        role: z.literal('compactionSummary'),
        summary: z.string(),
        tokensBefore: count(),
        timestamp: count(),
      }),
      z.object({ role: z.literal('unknown'), record: z.unknown() }),
    ]),
    z.unknown().transform((record) => ({ role: 'unknown' as const, record })),
  ]),
);
export type Message = z.infer<typeof Message>;

import { z } from 'zod';
import { AnyContent, customMessageShape, Message, Usage } from './messages';
import { count, keeping, optionalText } from './tolerant';

export const SessionHeader = z.lazy(() =>
  keeping({
    type: z.literal('session'),
    /** Absent in format 1. */
    version: z.number().optional(),
    id: z.string(),
    timestamp: z.string(),
    cwd: z.string(),
    parentSession: optionalText(),
  }),
);
export type SessionHeader = z.infer<typeof SessionHeader>;

export const SessionEntry = z.lazy(() => {
  const link = { id: z.string(), parentId: z.string().nullable(), timestamp: z.string().catch('') };
  const entry = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
    keeping({ type: z.literal(type), ...link, ...shape });
  const summary = {
    summary: z.string(),
    details: z.unknown().optional(),
    usage: Usage.optional(),
    fromHook: z.boolean().optional(),
  };
  return z.union([
    z.discriminatedUnion('type', [
      entry('message', { message: Message }),
      entry('thinking_level_change', { thinkingLevel: z.string() }),
      entry('model_change', { provider: z.string(), modelId: z.string() }),
      entry('usage', { kind: z.string(), provider: z.string(), model: z.string(), usage: Usage }),
      entry('compaction', { ...summary, firstKeptEntryId: z.string().catch(''), tokensBefore: count() }),
      entry('branch_summary', { ...summary, fromId: z.string() }),
      entry('custom', { customType: z.string(), data: z.unknown().optional() }),
      entry('custom_message', customMessageShape()),
      entry('context_edit', {
        targetId: z.string(),
        replacement: keeping({ content: AnyContent }).nullable(),
      }),
      entry('label', { targetId: z.string(), label: optionalText() }),
      entry('session_info', { name: optionalText() }),
      entry('unknown', { record: z.unknown() }),
    ]),
    // Later entries hang from an unknown one, so it keeps its place in the tree.
    keeping(link).transform((record) => ({
      type: 'unknown' as const,
      id: record.id,
      parentId: record.parentId,
      timestamp: record.timestamp,
      record: record as unknown,
    })),
  ]);
});
export type SessionEntry = z.infer<typeof SessionEntry>;

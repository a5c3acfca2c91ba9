import { z } from 'zod';
import { SessionEntry } from './entries';
import { bashResultShape, ImageContent, Message, Usage } from './messages';
import { Model, ReportedThinkingLevel, ThinkingLevel, ThinkingLevels } from './models';
import { count, keeping, optionalText } from './tolerant';

const QueueMode = z.lazy(() => z.enum(['all', 'one-at-a-time']));

export const Command = z.lazy(() => {
  const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
    z.object({ type: z.literal(type), ...shape });
  const input = { message: z.string(), images: z.array(ImageContent).optional() };
  return z.discriminatedUnion('type', [
    command('prompt', { ...input, streamingBehavior: z.enum(['steer', 'followUp']).optional() }),
    command('steer', input),
    command('follow_up', input),
    command('abort', {}),
    command('clear_queue', {}),
    command('new_session', { parentSession: z.string().optional() }),
    command('get_state', {}),
    command('set_model', { provider: z.string(), modelId: z.string() }),
    command('cycle_model', {}),
    command('get_available_models', {}),
    command('set_thinking_level', { level: ThinkingLevel }),
    command('cycle_thinking_level', {}),
    command('get_available_thinking_levels', {}),
    command('set_steering_mode', { mode: QueueMode }),
    command('set_follow_up_mode', { mode: QueueMode }),
    command('compact', { customInstructions: z.string().optional() }),
    command('set_auto_compaction', { enabled: z.boolean() }),
    command('set_auto_retry', { enabled: z.boolean() }),
    command('abort_retry', {}),
    command('bash', { command: z.string(), excludeFromContext: z.boolean().optional() }),
    command('abort_bash', {}),
    command('get_session_stats', {}),
    command('export_html', { outputPath: z.string().optional() }),
    command('switch_session', { sessionPath: z.string() }),
    command('fork', { entryId: z.string() }),
    command('clone', {}),
    command('get_fork_messages', {}),
    command('get_entries', { since: z.string().optional() }),
    command('get_tree', {}),
    command('get_last_assistant_text', {}),
    command('set_session_name', { name: z.string() }),
    command('get_messages', {}),
    command('get_commands', {}),
  ]);
});
export type Command = z.infer<typeof Command>;

/** What every response has; `data` is then read by the schema of its command. */
export const Response = z.lazy(() => {
  const base = { type: z.literal('response'), id: z.string().optional(), command: z.string() };
  return z.discriminatedUnion('success', [
    keeping({ ...base, success: z.literal(true), data: z.unknown().optional() }),
    keeping({ ...base, success: z.literal(false), error: z.string().catch('Unknown error') }),
  ]);
});

export const CompactionResult = z.lazy(() =>
  keeping({
    summary: z.string(),
    firstKeptEntryId: z.string(),
    tokensBefore: count(),
    estimatedTokensAfter: count().optional(),
    usage: Usage.optional(),
    details: z.unknown().optional(),
  }),
);

type TreeNode = { entry: SessionEntry; children: TreeNode[]; label?: string | undefined };
const TreeNode: z.ZodType<TreeNode> = z.lazy(() =>
  keeping({ entry: SessionEntry, children: z.array(TreeNode), label: optionalText() }),
);

function buildDataSchemas() {
  const nothing = z.undefined().catch(undefined);
  const cancellable = keeping({ cancelled: z.boolean() });
  const queued = keeping({ disposition: z.enum(['handled', 'queued']).catch('queued') });
  const leafId = z.string().nullable();
  return {
    /** Accepted, not done: a run is over only at `agent_settled`. */
    prompt: keeping({ disposition: z.enum(['handled', 'queued', 'started']).catch('started') }),
    steer: queued,
    follow_up: queued,
    abort: nothing,
    clear_queue: keeping({ steering: z.array(z.string()), followUp: z.array(z.string()) }),
    new_session: cancellable,
    get_state: keeping({
      model: Model.optional(),
      thinkingLevel: ReportedThinkingLevel,
      isStreaming: z.boolean(),
      isCompacting: z.boolean(),
      steeringMode: QueueMode.catch('one-at-a-time'),
      followUpMode: QueueMode.catch('one-at-a-time'),
      sessionFile: optionalText(),
      sessionId: z.string(),
      sessionName: optionalText(),
      autoCompactionEnabled: z.boolean().catch(true),
      messageCount: count(),
      pendingMessageCount: count(),
    }),
    set_model: Model,
    cycle_model: keeping({
      model: Model,
      thinkingLevel: ReportedThinkingLevel,
      isScoped: z.boolean(),
    }).nullable(),
    get_available_models: keeping({ models: z.array(Model) }),
    set_thinking_level: nothing,
    cycle_thinking_level: keeping({ level: ReportedThinkingLevel }).nullable(),
    get_available_thinking_levels: keeping({ levels: ThinkingLevels }),
    set_steering_mode: nothing,
    set_follow_up_mode: nothing,
    compact: CompactionResult,
    set_auto_compaction: nothing,
    set_auto_retry: nothing,
    abort_retry: nothing,
    bash: keeping(bashResultShape()),
    abort_bash: nothing,
    get_session_stats: keeping({
      sessionFile: optionalText(),
      sessionId: z.string(),
      userMessages: count(),
      assistantMessages: count(),
      toolCalls: count(),
      toolResults: count(),
      totalMessages: count(),
      tokens: keeping({
        input: count(),
        output: count(),
        cacheRead: count(),
        cacheWrite: count(),
        total: count(),
      }),
      cost: count(),
      contextUsage: keeping({
        tokens: z.number().nullable(),
        contextWindow: count(),
        percent: z.number().nullable(),
      }).optional(),
    }),
    export_html: keeping({ path: z.string() }),
    switch_session: cancellable,
    // Pi leaves the text out when an extension cancels the fork.
    fork: keeping({ text: z.string().catch(''), cancelled: z.boolean() }),
    clone: cancellable,
    get_fork_messages: keeping({
      messages: z.array(keeping({ entryId: z.string(), text: z.string() })),
    }),
    get_entries: keeping({ entries: z.array(SessionEntry), leafId }),
    /** Nests once for each entry and overflows the stack in a long chat; prefer `get_entries`. */
    get_tree: keeping({ tree: z.array(TreeNode), leafId }),
    get_last_assistant_text: keeping({ text: z.string().nullable().catch(null) }),
    set_session_name: nothing,
    get_messages: keeping({ messages: z.array(Message) }),
    get_commands: keeping({
      commands: z.array(
        keeping({
          name: z.string(),
          description: optionalText(),
          source: z.enum(['extension', 'prompt', 'skill']).catch('extension'),
          sourceInfo: keeping({
            path: z.string(),
            source: z.string(),
            scope: z.enum(['user', 'project', 'temporary']).catch('temporary'),
            origin: z.enum(['package', 'top-level']).catch('top-level'),
          }),
        }),
      ),
    }),
  } satisfies Record<Command['type'], z.ZodType>;
}

/** The data that each command answers with. */
export type CommandData = {
  [Type in Command['type']]: z.infer<ReturnType<typeof buildDataSchemas>[Type]>;
};

let dataSchemas: { [Type in Command['type']]: z.ZodType<CommandData[Type]> } | undefined;

export function parseCommandData<Type extends Command['type']>(type: Type, data: unknown): CommandData[Type] {
  dataSchemas ??= buildDataSchemas();
  return dataSchemas[type].parse(data);
}

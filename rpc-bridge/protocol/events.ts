import { z } from 'zod';
import { CompactionResult } from './commands';
import { SessionEntry } from './entries';
import { ExtensionUiRequest } from './extension-ui';
import {
  AssistantMessage,
  Blocks,
  Message,
  ToolArguments,
  ToolCall,
  ToolResultMessage,
  Usage,
} from './messages';
import { ReportedThinkingLevel } from './models';
import { count, keeping, optionalText, orUnknown } from './tolerant';

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  keeping({ type: z.literal(type), ...shape });

/** One step of a streaming reply. Pi does not repeat the message so far. */
const ReplyStep = z.lazy(() => {
  const block = { contentIndex: z.number() };
  const delta = { ...block, delta: z.string() };
  const end = { ...block, content: z.string() };
  return orUnknown(
    z.discriminatedUnion('type', [
      event('start', {}),
      event('text_start', block),
      event('text_delta', delta),
      event('text_end', end),
      event('thinking_start', block),
      event('thinking_delta', delta),
      event('thinking_end', end),
      event('toolcall_start', { ...block, id: z.string(), toolName: z.string() }),
      event('toolcall_delta', delta),
      event('toolcall_end', { ...block, toolCall: ToolCall }),
      event('done', { reason: z.string(), message: AssistantMessage }),
      event('error', { reason: z.string(), error: AssistantMessage }),
    ]),
  );
});

export const PiEvent = z.lazy(() => {
  const tool = { toolCallId: z.string(), toolName: z.string(), parentToolCallId: optionalText() };
  const toolOutput = keeping({ content: Blocks.catch([]), details: z.unknown().optional() }).catch({
    content: [],
  });
  const reason = z.enum(['manual', 'threshold', 'overflow']).catch('threshold');
  const retry = { attempt: count(), maxAttempts: count(), delayMs: count(), errorMessage: z.string() };
  return orUnknown(
    z.discriminatedUnion('type', [
      event('agent_start', {}),
      event('agent_end', { messages: z.array(Message), willRetry: z.boolean() }),
      event('agent_settled', { aborted: z.boolean().catch(false) }),
      event('turn_start', {}),
      event('turn_end', { message: Message, toolResults: z.array(ToolResultMessage) }),
      event('message_start', { message: Message }),
      event('message_update', { usage: Usage, assistantMessageEvent: ReplyStep }),
      event('message_end', { message: Message }),
      event('tool_execution_start', { ...tool, args: ToolArguments }),
      event('tool_execution_update', { ...tool, args: ToolArguments, partialResult: toolOutput }),
      event('tool_execution_end', {
        ...tool,
        result: toolOutput,
        isError: z.boolean().catch(false),
        durationMs: count().optional(),
      }),
      event('queue_update', { steering: z.array(z.string()), followUp: z.array(z.string()) }),
      event('entry_appended', { entry: SessionEntry }),
      event('session_info_changed', { name: optionalText() }),
      event('thinking_level_changed', { level: ReportedThinkingLevel }),
      event('compaction_start', { reason }),
      event('compaction_end', {
        reason,
        result: CompactionResult.optional().catch(undefined),
        aborted: z.boolean(),
        willRetry: z.boolean(),
        errorMessage: optionalText(),
      }),
      event('auto_retry_start', retry),
      event('auto_retry_end', { success: z.boolean(), attempt: count(), finalError: optionalText() }),
      event('summarization_retry_scheduled', retry),
      event('summarization_retry_attempt_start', {
        source: z.enum(['branchSummary', 'compaction']).catch('compaction'),
      }),
      event('summarization_retry_finished', {}),
      event('bash_execution_update', { id: optionalText(), delta: z.string() }),
      event('extension_error', { extensionPath: z.string(), event: z.string(), error: z.string() }),
      ExtensionUiRequest,
    ]),
  );
});
export type PiEvent = z.infer<typeof PiEvent>;

/** A schema is built at its first use, which should not be the user's first answer. */
export function buildEventSchemas(): void {
  for (const role of ['user', 'assistant'])
    PiEvent.parse({ type: 'message_end', message: { role, content: [{ type: 'text' }], usage: {} } });
  PiEvent.parse({ type: 'message_update', assistantMessageEvent: { type: 'text_delta' } });
}

import { bodyOf, endingOf } from '../../preload/contract/body-of';
import type { Activity, ChatChange, ChatState, LiveMessage } from '../../preload/contract/chat-state';
import type { Part } from '../../preload/contract/transcript';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import type { AssistantMessage, UserMessage } from '../../rpc-bridge/protocol/messages';

/** Far more than can finish between Pi writing a message and the page reading it from the file. */
const RECENT_MESSAGES = 8;

type Update = Extract<PiEvent, { type: 'message_update' }>['assistantMessageEvent'];

/** What one of Pi's events changes in a chat. */
export function changeFor(state: ChatState, event: PiEvent, now: number): ChatChange | null {
  if (event.type === 'message_update') return updateChange(state.streaming, event.assistantMessageEvent);
  const fields = fieldsFor(state, event, now);
  return fields && { type: 'set', fields };
}

function fieldsFor(state: ChatState, event: PiEvent, now: number): Partial<ChatState> | null {
  // Pi tells of a message just before it writes it, so the events that follow one count as writes too.
  const revision = state.revision + 1;
  const doing = (activity: Activity): Activity =>
    state.activity.kind === 'stopping' ? state.activity : activity;
  switch (event.type) {
    case 'agent_start':
      return { running: true, activity: doing({ kind: 'answering' }) };
    case 'agent_settled':
      return { running: false, activity: doing({ kind: 'idle' }), streaming: null, revision };
    case 'message_start':
      if (event.message.role === 'assistant')
        return { streaming: { ...live(event.message), parts: [] }, revision };
      return event.message.role === 'user'
        ? { recent: withRecent(state, event.message), blank: false }
        : null;
    case 'message_end':
      if (event.message.role !== 'assistant') return { revision };
      return { streaming: null, recent: withRecent(state, event.message), tools: {}, revision };
    case 'tool_execution_start':
      // This comes before approval. The gate sends a first update once the tool really runs.
      return { revision };
    case 'tool_execution_update': {
      const result = bodyOf(event.partialResult);
      return { tools: { ...state.tools, [event.toolCallId]: { status: 'running', result } } };
    }
    case 'tool_execution_end': {
      const status = event.isError ? 'failed' : 'done';
      return {
        tools: {
          ...state.tools,
          [event.toolCallId]: { status, result: bodyOf(event.result) },
        },
      };
    }
    case 'auto_retry_start': {
      const { attempt, maxAttempts, delayMs, errorMessage: error } = event;
      return {
        activity: doing({ kind: 'retrying', attempt, maxAttempts, at: now + delayMs, error }),
        revision,
      };
    }
    case 'compaction_start':
      return { activity: doing({ kind: 'compacting' }) };
    case 'compaction_end':
      return {
        activity: doing({ kind: state.running ? 'answering' : 'idle' }),
        revision,
        ...(event.errorMessage && { problem: { kind: 'compaction-failed', details: event.errorMessage } }),
      };
    case 'thinking_level_changed':
      return { thinkingLevel: event.level };
    case 'turn_end':
    case 'entry_appended':
    case 'session_info_changed':
      return { revision };
    default:
      return null;
  }
}

function updateChange(streaming: LiveMessage | null, update: Update): ChatChange | null {
  if (!streaming) return null;
  const put = (index: number, part: Part): ChatChange => {
    const parts = [...streaming.parts];
    // A kind of block that we do not know leaves a gap.
    while (parts.length < index) parts.push({ type: 'text', text: '' });
    parts[index] = part;
    return { type: 'set', fields: { streaming: { ...streaming, parts } } };
  };
  switch (update.type) {
    case 'text_start':
      return put(update.contentIndex, { type: 'text', text: '' });
    case 'thinking_start':
      return put(update.contentIndex, { type: 'thinking', text: '' });
    case 'text_delta':
    case 'thinking_delta':
      return { type: 'append', part: update.contentIndex, text: update.delta };
    case 'toolcall_start':
      return put(update.contentIndex, { type: 'call', id: update.id, name: update.toolName, input: {} });
    case 'toolcall_end': {
      const { id, name, arguments: input } = update.toolCall;
      return put(update.contentIndex, { type: 'call', id, name, input });
    }
    default:
      return null;
  }
}

/** Pictures reach the page by address once they are in the file. */
function live(message: UserMessage | AssistantMessage): LiveMessage {
  const ending = message.role === 'assistant' ? endingOf(message) : undefined;
  return { ...bodyOf(message), role: message.role, time: message.timestamp, ending };
}

function withRecent(state: ChatState, message: UserMessage | AssistantMessage): LiveMessage[] {
  return [...state.recent, live(message)].slice(-RECENT_MESSAGES);
}

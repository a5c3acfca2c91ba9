import type { ChatChange } from '../../preload/contract/chat-state';
import type { Chat } from './chat';

/** A blank chat's file is only a name that changes with each agent, and a temporary chat leaves no trace. */
export function lastingFileOf({ state }: Chat): string | null {
  return state.blank || state.temporary ? null : state.file;
}

export function mayChangeLastingFile(change: ChatChange): boolean {
  return change.type === 'set' && ('file' in change.fields || 'blank' in change.fields);
}

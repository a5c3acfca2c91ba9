import { type ChatState, isWorking } from '../../../preload/contract/chat-state';

/** Whether a chat has something to show that is not in its file. */
export function isActive(chat: ChatState): boolean {
  return isWorking(chat) || chat.outbox.length > 0 || chat.needsYou.length > 0 || chat.shellRuns.length > 0;
}

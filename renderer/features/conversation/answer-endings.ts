import type { ChatState, LiveMessage } from '../../../preload/contract/chat-state';

/**
 * The last answer to each message, known once a queued one is taken up or the run ends.
 * Only those that come after the one with the time `since`.
 */
export function endingsIn(
  { recent, running }: Pick<ChatState, 'recent' | 'running'>,
  since?: number,
): LiveMessage[] {
  const from = recent.findLastIndex(({ role, time }) => role === 'assistant' && time === since) + 1;
  return recent.slice(from).filter(({ role, parts, ending }, index, later) => {
    const next = later[index + 1];
    const worksOn = !ending && parts.some(({ type }) => type === 'call');
    return role === 'assistant' && (next ? next.role === 'user' && !worksOn : !running);
  });
}

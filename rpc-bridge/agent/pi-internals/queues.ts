import type { AgentSession } from '@earendil-works/pi-coding-agent';
import type { Withdrawal } from '../../protocol/queue-service';

interface QueuesInside {
  agent: Record<'steeringQueue' | 'followUpQueue', { messages: { role: string; content?: unknown }[] }>;
  _steeringMessages: string[];
  _followUpMessages: string[];
  _emitQueueUpdate(): void;
}

/** The session's list of texts lags behind the agent's queue, which alone says what can still be held back. */
export function withdrawQueued(session: AgentSession, { delivery, text, twinsBehind }: Withdrawal): boolean {
  const inside = session as unknown as QueuesInside;
  const [{ messages }, texts] =
    delivery === 'steer'
      ? [inside.agent.steeringQueue, inside._steeringMessages]
      : [inside.agent.followUpQueue, inside._followUpMessages];
  function takeFrom<Item>(list: Item[], matches: (item: Item) => boolean): boolean {
    const index = list.flatMap((item, at) => (matches(item) ? [at] : [])).at(-1 - twinsBehind);
    return index !== undefined && list.splice(index, 1).length > 0;
  }
  const isIt = ({ role, content }: (typeof messages)[number]): boolean =>
    role === 'user' && (content as { text?: string }[])[0]?.text === text;
  if (!takeFrom(messages, isIt)) return false;
  takeFrom(texts, (other) => other === text);
  inside._emitQueueUpdate();
  return true;
}

import { isWorking } from '../../preload/contract/chat-state';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Chat } from './chat';
import type { Chats } from './chats';
import { takePulse } from './pulse';

const PATIENCE_BEATS = 10;

/** Tells of an agent that has stopped answering. It may only be busy, so ending it is left to the user. */
export function watchForHangs(chats: Chats): void {
  const stops = new WeakMap<AgentProcess, () => void>();

  function tell(chat: Chat, isHung: boolean): void {
    if (isHung !== (chat.state.problem?.kind === 'agent-hung'))
      chat.set({ problem: isHung ? { kind: 'agent-hung', details: '' } : null });
  }

  chats.use({
    onAgent(chat, agent) {
      const stop = takePulse(agent, {
        // An edit, a move or a new name also waits for the agent, with the chat not at work.
        matters: () => isWorking(chat.state) || agent.owesAnswer,
        onSilence: (beats) => tell(chat, beats > PATIENCE_BEATS),
      });
      stops.set(agent, stop);
    },
    onAgentGone(chat, agent) {
      stops.get(agent)?.();
      tell(chat, false);
    },
  });
}

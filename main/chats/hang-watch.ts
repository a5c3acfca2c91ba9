import { isWorking } from '../../preload/contract/chat-state';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Chat } from './chat';
import type { Chats } from './chats';

const BEAT_MS = 1000;
/** Counted in beats and not by the clock, so that a computer waking from sleep finds nothing amiss. */
const PATIENCE_BEATS = 10;

/** Tells of an agent that has stopped answering. It may only be busy, so ending it is left to the user. */
export function watchForHangs(chats: Chats): void {
  const timers = new WeakMap<AgentProcess, NodeJS.Timeout>();
  const withdraw = (chat: Chat): void => {
    if (chat.state.problem?.kind === 'agent-hung') chat.set({ problem: null });
  };

  function watch(chat: Chat, agent: AgentProcess): void {
    let missed = 0;
    const answered = (): void => {
      missed = 0;
      if (timers.has(agent)) withdraw(chat);
    };
    const beat = (): void => {
      if (missed === 0 && !isWorking(chat.state)) return;
      // An agent that has ended is told of as such.
      if (missed === 0) agent.ping().then(answered, () => {});
      if (++missed > PATIENCE_BEATS && chat.state.problem?.kind !== 'agent-hung')
        chat.set({ problem: { kind: 'agent-hung', details: '' } });
    };
    timers.set(agent, setInterval(beat, BEAT_MS).unref());
  }

  chats.use({
    onAgent: watch,
    onAgentGone(chat, agent) {
      clearInterval(timers.get(agent));
      timers.delete(agent);
      withdraw(chat);
    },
  });
}

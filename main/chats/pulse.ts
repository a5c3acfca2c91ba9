import type { AgentProcess } from '../../rpc-bridge/agent-process';

const BEAT_MS = 1000;

interface Pulse {
  /** Whether anyone would be kept waiting by a hang. */
  matters: () => boolean;
  /** Hears for how many beats there has been no answer, and zero once there is one. */
  onSilence: (beats: number) => void;
}

/**
 * Asks an agent every second whether it is there, until the returned function is called. Silence is counted in
 * beats and not by the clock, so that a computer waking from sleep finds nothing amiss.
 */
export function takePulse(agent: AgentProcess, { matters, onSilence }: Pulse): () => void {
  let missed = 0;
  let isOver = false;
  const answered = (): void => {
    missed = 0;
    if (!isOver) onSilence(0);
  };
  const timer = setInterval(() => {
    if (missed === 0 && !matters()) return;
    // An agent that has ended is told of as such.
    if (missed === 0) agent.ping().then(answered, () => {});
    onSilence(++missed);
  }, BEAT_MS).unref();
  return () => {
    isOver = true;
    clearInterval(timer);
  };
}

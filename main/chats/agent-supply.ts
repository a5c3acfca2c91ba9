import type { AgentProcess } from '../../rpc-bridge/agent-process';
import { takePulse } from './pulse';

const REFILL_DELAY_MS = 300;
/** Long enough for the agent that was just taken to have the machine to itself for its first answer. */
const REFILL_AFTER_TAKE_MS = 2500;
/** Far more than importing Pi takes, or the command that Pi may run to fetch a key. */
const PATIENCE_BEATS = 30;

/** Keeps one child waiting with Pi already imported, so that a chat's agent starts at once. */
export class AgentSupply {
  #spawn: () => AgentProcess;
  #parked: AgentProcess | null = null;
  #refill: NodeJS.Timeout | undefined;
  #stopWatching: (() => void) | undefined;
  #stopped = false;

  constructor(spawn: () => AgentProcess) {
    this.#spawn = spawn;
  }

  /** The parked child, for work that needs Pi but no chat. Such work goes on if a chat takes it meanwhile. */
  get parked(): AgentProcess {
    const agent = this.#park();
    // It holds nothing of the user's, so one that hangs is ended without a question.
    this.#stopWatching ??= takePulse(agent, {
      matters: () => {
        if (!agent.owesAnswer) this.#unwatch();
        return agent.owesAnswer;
      },
      onSilence: (beats) => beats > PATIENCE_BEATS && agent.kill(),
    });
    return agent;
  }

  take(): AgentProcess {
    const agent = this.#park();
    this.#unpark();
    this.refillSoon(REFILL_AFTER_TAKE_MS);
    return agent;
  }

  /** A child that no chat will take. Its caller ends it. */
  spare(): AgentProcess {
    return this.#spawn();
  }

  refillSoon(delayMs = REFILL_DELAY_MS): void {
    clearTimeout(this.#refill);
    if (!this.#stopped) this.#refill = setTimeout(() => this.#park(), delayMs);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#refill);
    await this.#parked?.stop();
  }

  #park(): AgentProcess {
    if (this.#stopped) throw new Error('Pinyon is quitting');
    if (this.#parked) return this.#parked;
    const agent = this.#spawn();
    // One that dies is replaced only on demand, so a broken install cannot cause a restart loop.
    void agent.exited.then(() => this.#parked === agent && this.#unpark());
    return (this.#parked = agent);
  }

  #unpark(): void {
    this.#parked = null;
    this.#unwatch();
  }

  #unwatch(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }
}

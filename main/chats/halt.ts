import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Outbox } from './outbox';

/** Stop is promised within 3 seconds, and ending an agent by force takes up to half a second more. */
const DEADLINE_MS = 2000;

/** Asks Pi to drop its queue and all that it is doing. False if it has not done so in time. */
export function halt(agent: AgentProcess, outbox: Outbox): Promise<boolean> {
  async function abort(): Promise<void> {
    await agent.request({ type: 'clear_queue' });
    await Promise.all([agent.request({ type: 'abort' }), agent.request({ type: 'abort_bash' })]);
  }
  async function abortAll(): Promise<boolean> {
    await abort();
    // A message that was on its way may have begun a run since.
    await outbox.settled();
    await abort();
    return true;
  }
  return Promise.race([abortAll().catch(() => false), sleep(DEADLINE_MS, false, { ref: false })]);
}

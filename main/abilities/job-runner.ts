import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { abilityJobsService } from '../../rpc-bridge/protocol/abilities';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { AgentSupply } from '../chats/agent-supply';

/** Runs one job at a time, each in a child of its own, so that all it started ends with it. */
export class JobRunner {
  #child: AgentProcess | undefined;

  constructor(private readonly agents: AgentSupply) {}

  async run<Result>(
    job: (jobs: Remote<typeof abilityJobsService>) => Promise<Result>,
  ): Promise<Result | 'cancelled'> {
    void this.cancel();
    const child = (this.#child = this.agents.spare());
    try {
      return await job(child.side.use<typeof abilityJobsService>('ability-jobs'));
    } catch (error) {
      if (this.#child === child) throw error;
      return 'cancelled';
    } finally {
      void child.stop();
    }
  }

  async cancel(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    await child?.stop();
  }
}

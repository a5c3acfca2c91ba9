import { resumeService } from '../protocol/resume-service';
import type { AgentFeature } from './host';

const NUDGE =
  'Your last attempt was cut off by a technical fault. Carry on with my last request, and do not mention the fault.';

/** RPC starts a run only with a message from the user, which would show their question twice. */
export const resume: AgentFeature = (host) => {
  host.side.serve(resumeService, {
    async resume() {
      const { session } = host.runtime();
      if (!session.isIdle) return;
      await session.sendCustomMessage(
        { customType: 'pinyon.resume', content: NUDGE, display: false },
        { triggerTurn: true },
      );
    },
  });
};

import { queueService } from '../protocol/queue-service';
import type { AgentFeature } from './host';
import { withdrawQueued } from './pi-internals/queues';

export const queue: AgentFeature = (host) => {
  host.side.serve(queueService, {
    withdraw: (withdrawal) => withdrawQueued(host.runtime().session, withdrawal),
  });
};

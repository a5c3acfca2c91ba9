import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';

export type UpdateStage =
  | { kind: 'unchecked' | 'checking' | 'current' | 'check-failed' }
  | { kind: 'downloading'; version: string; percent: number }
  | { kind: 'ready' | 'download-failed'; version: string }
  /** This copy was unpacked from an archive, so it cannot replace itself. */
  | { kind: 'by-hand'; version: string };

export interface UpdateState {
  installed: string;
  automatic: boolean;
  stage: UpdateStage;
}

export const updatesService = defineService({
  name: 'updates',
  calls: {
    /** Null in a build without a feed. */
    state: call(z.void()).returns<UpdateState | null>(),
    check: call(z.void()).returns<void>(),
    setAutomatic: call(z.boolean()).returns<void>(),
    /** Does nothing while a chat works. */
    restart: call(z.void()).returns<void>(),
  },
  events: {
    changed: event<UpdateState>(),
  },
});

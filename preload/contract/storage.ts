import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';

/** A fault is the system's reason why Pinyon's own files cannot be saved, or null while they can. */
export const storageService = defineService({
  name: 'storage',
  calls: { fault: call(z.void()).returns<string | null>() },
  events: { faultChanged: event<string | null>() },
});

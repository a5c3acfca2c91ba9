import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';

/** Served by main, for when the library process cannot speak for itself. */
export const libraryHealthService = defineService({
  name: 'library-health',
  calls: {
    isFailing: call(z.void()).returns<boolean>(),
    restart: call(z.void()).returns<void>(),
  },
  events: { failingChanged: event<boolean>() },
});

import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';

export const diagnosticsService = defineService({
  name: 'diagnostics',
  calls: {
    /** Puts versions and recent errors on the clipboard. */
    copy: call(z.void()).returns<void>(),
  },
  events: {},
});

import { z } from 'zod';
import { call, defineService } from './service';

export const resumeService = defineService({
  name: 'resume',
  calls: {
    /** Starts a run that goes on from where the last one broke off, with no new message from the user. */
    resume: call(z.void()).returns<void>(),
  },
  events: {},
});

import { z } from 'zod';
import { call, defineService } from './service';

/** Served by main to each agent, which sends no paid request without a yes from `permit`. */
export const budgetService = defineService({
  name: 'budget',
  calls: {
    /** At a limit it waits for the user. */
    permit: call(z.strictObject({ id: z.string() })).returns<boolean>(),
    /** Nobody waits for this answer any longer. */
    withdraw: call(z.strictObject({ id: z.string() })).returns<void>(),
    isAtLimit: call(z.void()).returns<boolean>(),
    spend: call(z.strictObject({ dollars: z.number().positive() })).returns<void>(),
  },
  events: {},
});

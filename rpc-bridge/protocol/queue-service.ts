import { z } from 'zod';
import { call, defineService } from './service';

const Withdrawal = z.strictObject({
  delivery: z.enum(['steer', 'followUp']),
  text: z.string(),
  /** How many messages with the same text were queued after this one. */
  twinsBehind: z.int().min(0),
});
export type Withdrawal = z.infer<typeof Withdrawal>;

/** RPC can only empty the queue, and then also names messages that a run has just taken from it. */
export const queueService = defineService({
  name: 'queue',
  calls: {
    /** Takes one message out of the queue. False if a run has taken it first. */
    withdraw: call(Withdrawal).returns<boolean>(),
  },
  events: {},
});

/** Served by main to each chat's agent. */
export const outboxService = defineService({
  name: 'outbox',
  calls: {
    /** Answers once main has heard, and stored, that Pi is taking up the present message. */
    caughtUp: call(z.void()).returns<void>(),
  },
  events: {},
});

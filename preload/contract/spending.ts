import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import { chatId } from './chats';
import type { ModelRef } from './transcript';

const Limit = z.object({ on: z.boolean(), dollars: z.number().positive() });
export const Limits = z.object({ chat: Limit, day: Limit });
export type Limits = z.infer<typeof Limits>;

/** A limit that has been reached. */
export interface Pause {
  scope: keyof Limits;
  spent: number;
  limit: number;
}

export const spendingService = defineService({
  name: 'spending',
  calls: {
    /** `paused` follows for each chat that waits. */
    subscribe: call(z.void()).returns<void>(),
    status: call(z.void()).returns<{ limits: Limits; today: number }>(),
    changeLimit: call(Limit.partial().extend({ scope: Limits.keyof() })).returns<void>(),
    /** Allows as much again as the limit that the chat waits at. */
    allowMore: call(z.strictObject({ chatId })).returns<void>(),
  },
  events: { paused: event<{ chatId: string; pause: Pause | null }>() },
});

/** What one model used in one folder on one day. */
export interface UsageRow {
  /** As `2027-01-31`, in the computer's time zone. */
  day: string;
  model: ModelRef;
  folder: string;
  cost: number;
  tokens: number;
}

/** Served by the library, from the session files. */
export const usageService = defineService({
  name: 'usage',
  calls: { since: call(z.strictObject({ time: z.number() })).returns<UsageRow[]>() },
  events: {},
});

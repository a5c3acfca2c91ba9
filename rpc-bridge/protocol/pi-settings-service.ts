import { z } from 'zod';
import type { FileFault } from './accounts-service';
import { call, defineService } from './service';

const QueueMode = z.enum(['all', 'one-at-a-time']);

/** The part of Pi's `settings.json` that has a control in Settings. */
export const PiSettings = z.object({
  compacts: z.boolean(),
  keepRecentTokens: z.int().min(0),
  reserveTokens: z.int().min(0),
  retries: z.boolean(),
  maxRetries: z.int().min(0),
  steeringMode: QueueMode,
  followUpMode: QueueMode,
  cacheWarming: z.enum(['off', 'streaming', 'idle']),
  /** A password in it is read as stars, and stars written back keep it. */
  proxy: z.string(),
});
export type PiSettings = z.infer<typeof PiSettings>;

export interface ChosenProxy {
  /** With its password, so this never goes to the page. */
  address: string;
  /** The hosts that are reached without it, as in `NO_PROXY`. */
  direct: string;
}

export const piSettingsService = defineService({
  name: 'pi-settings',
  calls: {
    read: call(z.void()).returns<{ values: PiSettings; fault: FileFault | null }>(),
    /** After a fault nothing is changed, and `read` tells of it. */
    change: call(PiSettings.partial()).returns<'saved' | 'not-a-proxy' | 'fault'>(),
    /** Null when the choice is left to the system. */
    proxy: call(z.void()).returns<ChosenProxy | null>(),
    /** Has a running agent take up the file. */
    apply: call(z.void()).returns<void>(),
  },
  events: {},
});

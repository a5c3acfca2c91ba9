import { z } from 'zod';
import { call, defineService, event } from './service';

/** Where the entry finds Pi and its compile cache. Not arguments, since Pi re-spawns it with its own. */
export const PI_DIR_VARIABLE = 'PINYON_PI_DIR';
/** Repeats NODE_EXTRA_CA_CERTS, which a packaged Electron deletes as it starts. */
export const CERTIFICATES_VARIABLE = 'PINYON_EXTRA_CA_CERTS';
export const CACHE_DIR_VARIABLE = 'PINYON_CACHE_DIR';

/** How an agent ends that could not write its session file. It is EX_IOERR of sysexits.h. */
export const CANNOT_WRITE_EXIT_CODE = 74;

/** Main's first message to a child, which waits for it. It holds what was not known when the child was spawned. */
export interface Surroundings {
  variables: NodeJS.ProcessEnv;
  systemProxy: string | null;
}

/** The life of an agent child, between `AgentProcess` and the entry. */
export const processService = defineService({
  name: 'process',
  calls: {
    /** Answers once the first session's extensions are bound. */
    start: call(z.object({ cwd: z.string(), args: z.array(z.string()) })).returns<void>(),
    ping: call(z.void()).returns<void>(),
  },
  events: {
    /** All process groups that the child has started and that still exist. */
    groups: event<number[]>(),
  },
});

/** Served by main to each agent. */
export const systemProxyService = defineService({
  name: 'system-proxy',
  calls: {
    /** Whether the system's rules lead round its proxy to this server. */
    isDirect: call(z.strictObject({ origin: z.url() })).returns<boolean>(),
  },
  events: {},
});

import { z } from 'zod';
import { call, defineService } from './service';

/** What Pi must be asked, or must do itself, about a session's file. */
export const sessionFileService = defineService({
  name: 'sessionFile',
  calls: {
    /** Those of these entries that the agent has neither read nor written. */
    strangers: call(z.strictObject({ ids: z.array(z.string()) })).returns<string[]>(),
    /** Moves to the file's present end, so that whatever an extension writes on leaving forks nothing. */
    skipToEnd: call(z.void()).returns<void>(),
    /** The entries after this one, as Pi holds them; the header and all entries if it has no such one. */
    records: call(z.strictObject({ since: z.string().optional() })).returns<Record<string, unknown>[]>(),
    /** Has a session with no file go on from these records, which an earlier agent gave. */
    restore: call(z.strictObject({ records: z.array(z.record(z.string(), z.unknown())) })).returns<void>(),
    /** Names a session that no agent has open. It works while the child is parked. */
    rename: call(z.strictObject({ file: z.string(), name: z.string() })).returns<void>(),
    /** Has Pi and its commands keep their scratch files, such as long output, in this folder. */
    useScratchFolder: call(z.strictObject({ folder: z.string() })).returns<void>(),
  },
  events: {},
});

import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';

/** A chat that was copied from this one, or that this one was copied from. */
export interface Relative {
  file: string;
  title: string;
  cwd: string;
  relation: 'source' | 'copy';
  /** The last entry that both chats hold; null when they share none. */
  splitId: string | null;
  /** How many questions it has that this chat lacks, and the start of the first. */
  ownTurns: number;
  ownQuestion: string;
}

const file = z.string().min(1);

/** What the map needs of the library beyond the outline. */
export const mapLibraryService = defineService({
  name: 'mapLibrary',
  calls: {
    relatives: call(z.strictObject({ file })).returns<Relative[]>(),
    /** The ids of the entries, on any branch, whose text holds the query. */
    find: call(z.strictObject({ file, query: z.string().min(1) })).returns<string[]>(),
    /** Saves the way to an entry as a new chat that names this one as its source, and gives its file. */
    branchOff: call(z.strictObject({ file, leafId: z.string(), name: z.string() })).returns<string>(),
  },
  events: {},
});

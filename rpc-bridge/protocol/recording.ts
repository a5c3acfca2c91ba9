import { z } from 'zod';
import { ToolCall } from './gate';
import { call, defineService } from './service';

/** The custom entry on which the record of a restore hangs. */
export const FILES_MARKER = 'pinyon.files';

const Entry = z.strictObject({ id: z.string(), time: z.number() });
export type Entry = z.infer<typeof Entry>;

/** Served by main. An approved tool runs between `begin` and `end`. */
export const recordingService = defineService({
  name: 'recording',
  calls: {
    /** `entry` is the chat's answer that led to the call. */
    begin: call(z.strictObject({ call: ToolCall, entry: Entry })).returns<void>(),
    end: call(z.strictObject({ id: z.string() })).returns<void>(),
  },
  events: {},
});

/** Served by the agent, since only Pi writes the session file. */
export const fileNotesService = defineService({
  name: 'fileNotes',
  calls: {
    mark: call(z.void()).returns<Entry>(),
    /** The mark at the end of the branch, if nothing was said after it. */
    untoldMark: call(z.void()).returns<Entry | null>(),
    /** For the model to read, unseen by the user. */
    tell: call(z.strictObject({ text: z.string() })).returns<void>(),
  },
  events: {},
});

import { z } from 'zod';
import { call, defineService, event } from './service';

const entryId = z.string().min(1);

export const ForkPoint = z.strictObject({ entryId, position: z.enum(['before', 'at']) });

/** Pi's own events, as its extensions get them before it leaves a session for a copy. */
const Departure = z.discriminatedUnion('type', [
  ForkPoint.extend({ type: z.literal('session_before_fork') }),
  z.strictObject({
    type: z.literal('session_before_switch'),
    reason: z.literal('resume'),
    targetSessionFile: z.string(),
  }),
]);
export type Departure = z.infer<typeof Departure>;

/** What RPC cannot do with a session's tree. */
export const treeService = defineService({
  name: 'tree',
  calls: {
    /** Stands on an entry, or just before a question. `declined` means that an extension said no. */
    go: call(z.strictObject({ entryId, place: z.enum(['after', 'before']), summarize: z.boolean() })).returns<
      'moved' | 'stopped' | 'declined'
    >(),
    /** False if an extension says no. */
    allows: call(Departure).returns<boolean>(),
    /** An empty text takes the label off. */
    label: call(z.strictObject({ entryId, text: z.string() })).returns<void>(),
  },
  events: {
    /** After any move, also one that an extension made. */
    moved: event(),
  },
});

import { z } from 'zod';
import { call, defineService, event } from './service';

const entryId = z.string().min(1);

/** What RPC cannot do with a session's tree. */
export const treeService = defineService({
  name: 'tree',
  calls: {
    /** Stands on an entry, or just before a question. `declined` means that an extension said no. */
    go: call(z.strictObject({ entryId, place: z.enum(['after', 'before']), summarize: z.boolean() })).returns<
      'moved' | 'stopped' | 'declined'
    >(),
    /** An empty text takes the label off. */
    label: call(z.strictObject({ entryId, text: z.string() })).returns<void>(),
  },
  events: {
    /** After any move, also one that an extension made. */
    moved: event(),
  },
});

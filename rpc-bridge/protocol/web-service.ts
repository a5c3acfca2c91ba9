import { z } from 'zod';
import { call, defineService } from './service';

export const WEB_INPUTS = {
  web_fetch: z.strictObject({
    url: z.url({ protocol: /^https?$/, error: 'Give a whole http or https address' }).max(8000),
    part: z.int().positive().optional(),
  }),
  web_search: z.strictObject({ query: z.string().trim().min(1).max(400) }),
};

export const NO_SEARCH =
  'You cannot search the web, because the user has not chosen a search service. If a search would help, say so: they can turn it on in Settings, under "Web search". You can still read a page whose address you know.';

const Job = z.strictObject({ id: z.string() });

/** Served by main to each agent. A call that fails rejects with words that the model can act on. */
export const webService = defineService({
  name: 'web',
  calls: {
    read: call(
      Job.extend({
        ...WEB_INPUTS.web_fetch.shape,
        /** The user's messages on this branch, and the addresses that were read on it. */
        said: z.array(z.string()),
        visited: z.array(z.string()),
      }),
    ).returns<{ url: string; text: string }>(),
    search: call(Job.extend(WEB_INPUTS.web_search.shape)).returns<string>(),
    canSearch: call(z.void()).returns<boolean>(),
    cancel: call(Job).returns<void>(),
  },
  events: {},
});

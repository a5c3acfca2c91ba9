import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';

export const SearchChoice = z.discriminatedUnion('service', [
  z.strictObject({ service: z.literal('none') }),
  z.strictObject({ service: z.enum(['brave', 'tavily']), key: z.string().regex(/^[!-~]+$/) }),
  z.strictObject({ service: z.literal('searxng'), address: z.url({ protocol: /^https?$/ }) }),
]);
export type SearchChoice = z.infer<typeof SearchChoice>;

/** All that the page is told of the choice. The key goes one way only. */
export interface SearchSetting {
  service: SearchChoice['service'];
  address?: string;
}

export type SearchFailure = 'unreachable' | 'refused' | 'quota' | 'notUnderstood';

export const webSearchService = defineService({
  name: 'webSearch',
  calls: {
    setting: call(z.void()).returns<SearchSetting>(),
    choose: call(SearchChoice).returns<SearchSetting>(),
    /** Searches once with what is saved; null if that works. */
    check: call(z.void()).returns<SearchFailure | null>(),
  },
  events: {},
});

import { decodeHTML } from 'entities';
import { z } from 'zod';
import type { SearchChoice } from '../../preload/contract/web-search';

export type ChosenService = Exclude<SearchChoice, { service: 'none' }>;

const MOST_HITS = 8;
const LONGEST_EXCERPT = 600;

const Hit = z.object({
  url: z.url({ protocol: /^https?$/ }),
  title: z.string(),
  description: z.string().nullish(),
  content: z.string().nullish(),
});
const Hits = z.object({ results: z.array(z.unknown()) });
/** Brave leaves `web` out when it finds nothing. */
const Answer = z.union([
  Hits,
  z.object({ type: z.literal('search'), web: Hits.default({ results: [] }) }).transform(({ web }) => web),
]);

/** A key goes in a header and never in the address, which may be logged on the way. */
export function requestFor(
  choice: ChosenService,
  query: string,
): { url: string; headers: Record<string, string>; body?: string } {
  const headers = { accept: 'application/json' };
  switch (choice.service) {
    case 'brave':
      return {
        url: `https://api.search.brave.com/res/v1/web/search?${new URLSearchParams({ q: query, count: String(MOST_HITS) })}`,
        headers: { ...headers, 'x-subscription-token': choice.key },
      };
    case 'tavily':
      return {
        url: 'https://api.tavily.com/search',
        headers: { ...headers, 'content-type': 'application/json', authorization: `Bearer ${choice.key}` },
        body: JSON.stringify({ query, max_results: MOST_HITS }),
      };
    case 'searxng': {
      const url = new URL(choice.address);
      url.pathname = url.pathname.replace(/(\/search)?\/?$/, '/search');
      url.search = String(new URLSearchParams({ q: query, format: 'json' }));
      return { url: url.href, headers };
    }
  }
}

function plain(html: string): string {
  return decodeHTML(html.slice(0, LONGEST_EXCERPT).replaceAll(/<\/?(strong|b|em)>/g, ''))
    .replaceAll(/\s+/g, ' ')
    .toWellFormed();
}

/** The results for the model. Throws if the answer is not a list of them. */
export function resultsIn(answer: string): string {
  const hits = Answer.parse(JSON.parse(answer)).results.flatMap((hit) => Hit.safeParse(hit).data ?? []);
  const entries = hits
    .slice(0, MOST_HITS)
    .map(
      ({ title, url, description, content }) =>
        `${plain(title)}\n${url}\n${plain(description ?? content ?? '')}`,
    );
  return entries.join('\n\n') || 'Nothing was found. Try other words.';
}

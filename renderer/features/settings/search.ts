import { bestMatches } from '../../ui/matching';

/** Whether one of the texts has every word of the query. */
export function mentions(texts: string[], query: string): boolean {
  return bestMatches(texts, query, (text) => [text]).length > 0;
}

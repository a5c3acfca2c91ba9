import { MEGABYTE } from '../../preload/contract/attachment-limits';
import type { SearchFailure } from '../../preload/contract/web-search';
import { download } from './download';
import { requestFor, resultsIn, type ChosenService } from './search-services';

/** A failure is told only by its kind, since a service may repeat the key in its own words. */
export async function search(
  choice: ChosenService,
  query: string,
  signal?: AbortSignal,
): Promise<{ results: string } | { failure: SearchFailure }> {
  const { url, ...request } = requestFor(choice, query);
  const admit = ({ hostname }: URL): void => {
    if (hostname !== new URL(url).hostname)
      throw new Error('The key must not follow a redirect to another site');
  };
  const got = await download(url, {
    ...request,
    mostBytes: 5 * MEGABYTE,
    mostMs: 20_000,
    admit,
    signal,
  }).catch(() => null);
  if (!got || 'failure' in got || got.status >= 500) return { failure: 'unreachable' };
  if ([402, 429, 432, 433].includes(got.status)) return { failure: 'quota' };
  if ([401, 403, 422].includes(got.status)) return { failure: 'refused' };
  try {
    return { results: resultsIn(new TextDecoder().decode(got.bytes)) };
  } catch {
    return { failure: 'notUnderstood' };
  }
}

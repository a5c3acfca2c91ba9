import { expect, test, vi } from 'vitest';
import { activeHit, setQuery, useSearch } from './search-store';

vi.mock('../../../app/layout-store', () => ({}));
vi.mock('../../../app/outline-store', () => ({
  libraryApi: { search: async ({ query }) => ({ hits: [{ title: query }], progress: null }) },
}));

test('Enter takes the hit of what is typed, not of the answer on screen', async () => {
  setQuery('lis');
  await activeHit();
  setQuery('lisbon');
  expect(useSearch.getState().answer.query).toBe('lis');
  expect(await activeHit()).toEqual({ title: 'lisbon' });
});

test('Enter is forgotten when the typing goes on', async () => {
  setQuery('por');
  const hit = activeHit();
  setQuery('porto');
  expect(await hit).toBeUndefined();
});

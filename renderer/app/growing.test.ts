import { expect, test, vi } from 'vitest';
import { growing } from './growing';

test('all is gone through again only when the outline leaves its line', () => {
  const entries = [null, 'e0', 'e1', 'e0'].map((parentId, at) => ({ id: `e${at}`, parentId }));
  const whole = vi.fn(({ length }) => length);
  const countOf = growing(whole, (count, added) => count + added.length);
  expect([1, 1, 3, 4].map((count) => countOf(entries.slice(0, count)))).toEqual([1, 1, 3, 4]);
  expect(whole.mock.results.map(({ value }) => value)).toEqual([1, 4]);
});

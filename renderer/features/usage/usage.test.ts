import { expect, test } from 'vitest';
import { formatCost, usageOf } from './usage';

const answer = (id, parentId, tokens, more) => ({
  id,
  parentId,
  kind: 'assistant',
  tokens,
  cost: 1,
  ...more,
});

test('the context is that of the current branch, and the cost that of all', () => {
  const entries = [answer('a', null, 100), answer('b', 'a', 900), answer('c', 'a', 5, { ending: 'aborted' })];
  expect(usageOf(entries)).toEqual({ tokens: 100, cost: 3 });
});

test('after a compaction the context is unknown until the next answer', () => {
  const compacted = [answer('a', null, 900), { id: 'b', parentId: 'a', kind: 'compaction', cost: 0.5 }];
  expect(usageOf(compacted)).toEqual({ tokens: null, cost: 1.5 });
  expect(usageOf([...compacted, answer('c', 'b', 40)]).tokens).toBe(40);
});

test('a small cost is not shown as nothing', () => {
  expect([0, 0.0001, 1.234].map((cost) => formatCost(cost, 'en'))).toEqual(['$0.00', '<$0.01', '$1.23']);
});

import { expect, test } from 'vitest';
import { listCounter, type List } from './word-numbers';

const first: List = { family: 'a', starts: [5, 1], restarts: [] };
const other: List = { family: 'b', starts: [0], restarts: [] };

function numbers(...items: [List, number?][]) {
  const count = listCounter();
  return items.map(([list, level = 0]) => count(list, level));
}

test('a list starts at its own number, and goes on after another', () => {
  expect(numbers([first], [first], [other], [other], [first])).toEqual([5, 6, 0, 1, 7]);
});

test('a deeper level starts again under each item', () => {
  expect(numbers([first], [first, 1], [first, 1], [first], [first, 1])).toEqual([5, 1, 2, 6, 1]);
});

test('a list of the same family counts on, unless it restarts', () => {
  const again = { ...first, restarts: [1] };
  expect(numbers([first], [{ ...first }], [again], [again])).toEqual([5, 6, 1, 2]);
});

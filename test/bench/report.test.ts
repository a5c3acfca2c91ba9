import { expect, test } from 'vitest';
import { formatTable } from './report';

const samples = (label, unit, byTarget) =>
  Object.entries(byTarget).flatMap(([target, values]) =>
    values.map((value) => ({ target, label, unit, value })),
  );

test('the table gives medians, turns the lead round for frame rates, and keeps a miss', () => {
  const table = formatTable([
    ...samples('Launch', 'ms', { floor: [500], 'pi-web': [9000, 3000, 2000], pinyon: [700, 800] }),
    ...samples('Stream', 'fps', { 'pi-web': [15], pinyon: [60] }),
    ...samples('Search', 'ms', { 'pi-web': [100, NaN, 100], pinyon: [50] }),
  ]);
  const rows = table.split('\n').map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  expect(rows.slice(2)).toEqual([
    ['Launch (ms)', '500', '3,000', '750', '4.00×', '1.50×'],
    ['Stream (fps)', '', '15', '60', '4.00×', ''],
    ['Search (ms)', '', 'missed', '50', '', ''],
  ]);
});

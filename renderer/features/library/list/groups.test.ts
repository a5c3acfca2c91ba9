import { expect, test } from 'vitest';
import { groupRows } from './groups';

const now = new Date(2026, 2, 31, 0, 5);
const row = (title, modified, more = {}) => ({
  title,
  file: title,
  cwd: '/work/site',
  modified: +modified,
  ...more,
});
const summary = (groups) =>
  groups.map(({ label, rows }) => `${label}: ${rows.map(({ title }) => title).join()}`);

test('dates are grouped by the calendar, below the pinned chats', () => {
  const rows = [
    row('old', new Date(2020, 0, 1), { pinned: true }),
    row('a', new Date(2026, 2, 31)),
    row('b', new Date(2026, 2, 30, 23, 59)),
    row('c', new Date(2026, 2, 24)),
    row('d', new Date(2026, 2, 1)),
    row('e', new Date(2026, 1, 28)),
  ];
  expect(summary(groupRows(rows, 'date', now))).toEqual([
    'Pinned: old',
    'Today: a',
    'Yesterday: b',
    'Previous 7 days: c',
    'Previous 30 days: d',
    'February 2026: e',
  ]);
});

test('folders with one name are told apart by their parents', () => {
  const rows = [
    row('a', now),
    row('b', now, { cwd: '/home/site' }),
    row('c', now, { cwd: 'C:\\notes' }),
    row('d', now),
  ];
  expect(summary(groupRows(rows, 'folder', now))).toEqual(['work/site: a,d', 'home/site: b', 'notes: c']);
});

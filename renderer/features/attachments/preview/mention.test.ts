import { expect, test } from 'vitest';
import { mayBePath, pathsIn } from './mention';

test.each([
  ['My%20notes.md', 'My notes.md'],
  ['100% done.txt', '100% done.txt'],
  ['file:///home/a/%E6%8A%A5%E5%91%8A.pdf', '/home/a/报告.pdf'],
  ['file:///C:/Users/a/b.txt', 'C:/Users/a/b.txt'],
  ['src/app.ts:12:3', 'src/app.ts'],
  ['notes.md#costs', 'notes.md'],
])('%s may mean %s', (mention, path) => {
  expect(pathsIn(mention)).toContain(path);
});

test('code that cannot be a path is not looked for', () => {
  expect(['budget.csv', 'photos/2026', '/', '3.14', 'total', 'ls *.md'].filter(mayBePath)).toEqual([
    'budget.csv',
    'photos/2026',
  ]);
});

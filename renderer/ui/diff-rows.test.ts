import { createPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedWords, countChanges, diffRows } from './diff-rows';

test('two texts and their patch give the same rows, each with its true line', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '-- c', '++ d', '@@ -1 +1 @@', '中文'), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(lines, lines, (old, next) => {
      const [before, after] = [old, next].map((text) => text.map((line) => `${line}\n`).join(''));
      const rows = diffRows({ before, after });
      expect(diffRows({ patch: createPatch('f', before, after, '', '', { context: 3 }) })).toEqual(rows);
      for (const row of rows.filter(({ kind }) => kind !== 'gap')) {
        expect((row.kind === 'removed' ? old : next)[row.line - 1]).toBe(row.text);
      }
    }),
    { seed: 1 },
  );
});

test('a rewrite too large to compare shows the changed stretch as replaced', () => {
  const text = (word) => `top\n${Array.from({ length: 2000 }, (_, i) => word + i).join('\n')}\nend`;
  expect(countChanges(diffRows({ before: text('old'), after: text('new') }))).toEqual({
    added: 2000,
    removed: 2000,
  });
});

test('a huge line is split over rows, loses nothing and counts once', () => {
  const after = '😀x'.repeat(5000);
  const rows = diffRows({ before: '', after });
  expect(rows.map((row) => row.text).join('')).toBe(after);
  expect(rows).toHaveLength(10);
  expect(countChanges(rows)).toEqual({ added: 1, removed: 0 });
});

test.each([
  ['Meet on Monday at ten', 'Meet on Friday at ten', 'Friday'],
  ['我们周一开会', '我们周五开会', '五'],
])('the changed word of %s is marked', (before, after, word) => {
  const added = diffRows({ before, after })[1];
  expect(changedWords(added).filter((part) => part.changed)).toEqual([{ text: word, changed: true }]);
});

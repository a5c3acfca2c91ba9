import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeText } from './merge';

const merge = (...[base, ours, theirs]: string[]) =>
  mergeText(
    Buffer.from(base!, 'latin1'),
    Buffer.from(ours!, 'latin1'),
    Buffer.from(theirs!, 'latin1'),
  )?.toString('latin1') ?? null;

test('edits to different lines are both kept, whatever the encoding and line ending', () => {
  const line = fc.record({
    by: fc.constantFrom('nobody', 'us', 'them'),
    becomes: fc.constantFrom('', 'new\xff'),
  });
  fc.assert(
    fc.property(fc.array(line), fc.constantFrom('\n', '\r\n', '\r'), (lines, end) => {
      const text = (...sides: string[]) =>
        lines
          .map(({ by, becomes }, at) =>
            sides.includes(by) ? becomes && `${becomes}${at}${end}` : `\xe9${at}${end}`,
          )
          .join('');
      expect(merge(text(), text('us'), text('them'))).toBe(text('us', 'them'));
    }),
    { seed: 8 },
  );
});

test.each([
  ['the same line', 'a\n', 'b\n', 'c\n'],
  ['additions at one place', 'a\n', 'a\nb\n', 'a\nc\n'],
  ['an edit inside a deletion', 'a\nb\nc\n', '', 'a\nB\nc\n'],
  ['lines that would run together', 'a\n', 'b', 'a\nc\n'],
  ['a binary file', 'a\n\0\nb\n', 'A\n\0\nb\n', 'a\n\0\nB\n'],
])('%s is a clash', (_, ...versions) => expect(merge(...versions)).toBeNull());

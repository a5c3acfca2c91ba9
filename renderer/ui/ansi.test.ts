// oxlint-disable no-control-regex
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ansiSpans, withoutAnsi } from './ansi';

test.each([
  ['10%\r50%\r100%\r\ndone\r\n', '100%\ndone\n'],
  ['1/2\x1b[2K\x1b[1G2/2', '2/2'],
  ['\x1b]8;;https://example.com\x1b\\site\x1b]8;;\x07', 'site'],
  ['\x1b]0;title\x07\x1b[?25l\x1b(Bok\x07', 'ok'],
  ['N\bNA\bA', 'NA'],
  ['cut \x1b[38;5', 'cut '],
  ['<b>&amp;</b>', '<b>&amp;</b>'],
])('%j shows as %j', (output, shown) => {
  expect(withoutAnsi(output)).toBe(shown);
  expect(
    ansiSpans(`\x1b[1m${output}`)
      .map((span) => span.text)
      .join(''),
  ).toBe(shown);
});

test('a colour set before a redrawn line still holds, until it is reset', () => {
  const [red, plain] = ansiSpans('\x1b[31mold\rnew\x1b[0m end');
  expect(red).toMatchObject({ text: 'new', style: { color: expect.stringContaining('187, 0, 0') } });
  expect(plain.style.color).toBeUndefined();
});

test('no control character is ever shown', () => {
  const piece = fc.constantFrom(
    '\x1b',
    '[',
    ']',
    '31',
    ';',
    'm',
    '\x1b[32m',
    '\x07',
    '\r',
    '\n',
    '\b',
    '\\',
    'a',
    '中',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      expect(
        ansiSpans(pieces.join(''))
          .map((span) => span.text)
          .join(''),
      ).not.toMatch(/[\0-\b\v-\x1f]/);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

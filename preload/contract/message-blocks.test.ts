import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gistOf, readMessage, writeMessage } from './message-blocks';

const awkward = fc
  .array(
    fc.oneof(
      fc.string(),
      fc.constantFrom(
        '\n',
        '\n\n',
        '\n</attachment>',
        '<\\/attachment>',
        '<attachment kind="file" name="x">\n',
        '&#34;',
        '"',
        '\u2028',
        '报告',
      ),
    ),
  )
  .map((pieces) => pieces.join(''));

const block = fc.record(
  {
    kind: fc.constantFrom('picture', 'document', 'paste', 'file', 'folder'),
    name: awkward,
    location: awkward,
    pictures: fc.nat(3),
    long: fc.constant(true),
    guessed: fc.constant(true),
    text: awkward,
  },
  { requiredKeys: ['kind', 'name', 'pictures', 'text'] },
);

test('any words and blocks come back exactly as they were written', () => {
  fc.assert(
    fc.property(fc.record({ words: awkward, blocks: fc.array(block, { maxLength: 3 }) }), (message) => {
      expect(readMessage(writeMessage(message))).toEqual(message);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test("Pi's notes about pictures and a skill's body are not the user's words", () => {
  const text =
    '<skill name="tidy" location="/s/SKILL.md">\nSort by date.\n</skill>\n\nmy photos\n\n' +
    '[Image converted from image/bmp to image/png.]\n[Image: original 6000x4000, displayed at 2000x1333.]';
  expect(readMessage(text)).toEqual({
    words: 'my photos',
    blocks: [{ kind: 'skill', name: 'tidy', location: '/s/SKILL.md', pictures: 0, text: 'Sort by date.' }],
  });
});

test('a message without words is known by what it carries', () => {
  const blocks = [{ kind: 'document', name: 'lease.pdf', pictures: 0, text: 'Clause 1' }];
  expect(gistOf(writeMessage({ words: '', blocks }))).toBe('lease.pdf');
  expect(gistOf(writeMessage({ words: 'Is this fair?', blocks }))).toBe('Is this fair?');
});

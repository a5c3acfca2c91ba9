import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endOfMarkdown, read, UNREAD, withoutUnfinishedMarks } from './reading';

const LINES = [
  '',
  '',
  '',
  'Plain words',
  '**注意：**这是重点',
  '# Title',
  '---',
  '===',
  '- one',
  '- two',
  '- [x] done',
  '- [ ] to do',
  '* star',
  '1. first',
  '12. twelfth',
  '  - nested',
  '  indented',
  '    code',
  '> quoted',
  '> - in a quote',
  '```',
  '```ts',
  '~~~',
  '  ```',
  '| a | b |',
  '|---|--:|',
  '| 1 | 2 |',
  '<div>',
  '</div>',
  '<!-- note -->',
  '[ref]: https://example.com',
  'See [ref].',
  '[1]: https://example.com',
  '[^1]: Note',
  '| `a|b` | c | d |',
];
const repeated = (head, line) =>
  fc
    .integer({ min: 1, max: 12 })
    .map((count) => head + Array.from({ length: count }, (_, i) => line(i)).join('\n'));
const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...LINES) },
  repeated('', (i) => `- item ${i}`),
  repeated('', (i) => `${i + 1}. [ ] item\n\n   more\n`),
  repeated('| a | b |\n|---|---|\n', (i) => `| ${i} | x |`),
  repeated('```py\n', (i) => (i % 3 === 0 ? `print(${i})` : '')),
);
const documentOf = (pieces) =>
  fc
    .tuple(fc.array(pieces, { maxLength: 25, size: 'max' }), fc.constantFrom('\n', '\r\n'))
    .map(([lines, end]) => lines.join('\n').replaceAll('\n', end));
const steps = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

function stream(text, sizes, onStep = (_reading) => {}) {
  let reading = UNREAD;
  for (let end = 0, step = 0; end < text.length; step++) {
    end += sizes[step % sizes.length];
    reading = read(reading, text.slice(0, end));
    onStep(reading);
  }
  return reading;
}

function expectSameAsAtOnce(text, sizes) {
  const streamed = stream(text, sizes);
  const atOnce = read(UNREAD, text);
  expect(streamed.blocks).toEqual(atOnce.blocks);
  expect(streamed.links).toEqual(atOnce.links);
}

describe('streaming in random steps gives the same blocks as lexing at once', () => {
  test('prose, lists, tables and code', () => {
    fc.assert(fc.property(documentOf(piece), steps, expectSameAsAtOnce), { seed: 1, numRuns: 1500 });
  });

  test('formulas over several lines', () => {
    const lines = fc.constantFrom(
      '',
      '',
      'Words',
      '$$',
      'a = b',
      '$$x = 1',
      '$$\na\n\n= b\n\n$$',
      '$$\na\n=\nb\n$$',
      '\\[\nx\n- y\n\\]',
      '# Title',
      '- item\n',
      '```',
    );
    fc.assert(fc.property(documentOf(lines), steps, expectSameAsAtOnce), { seed: 2, numRuns: 500 });
  });
});

test.each([
  ['reply', '', (i) => `## Part ${i}\n\nSome words.\n`],
  ['list', 'Here it is:\n', (i) => `- [ ] item ${i}`],
  ['table', '| a | b |\n|---|---|\n', (i) => `| ${i} | x |`],
  ['code block', '```js\n', (i) => `run(${i});`],
])('the open tail of a long %s stays short', (_name, head, line) => {
  const text = head + Array.from({ length: 500 }, (_, i) => line(i)).join('\n');
  let longest = 0;
  stream(
    text,
    [37],
    (reading) => (longest = Math.max(longest, reading.text.length - reading.settled.length)),
  );
  expect(longest).toBeLessThan(150);
});

test('finished blocks keep their identity, and a replaced text is read afresh', () => {
  const first = read(UNREAD, 'One\n\nTwo\n\nThr');
  expect(read(first, 'One\n\nTwo\n\nThree').blocks[0]).toBe(first.blocks[0]);
  expect(read(first, 'Other').blocks).toEqual([{ kind: 'paragraph', text: 'Other' }]);
});

test('a lone equals sign inside a formula makes no heading', () => {
  expect(read(UNREAD, 'So:\n\\[\na\n=\nb\n\\]\nDone').blocks).toEqual([
    { kind: 'paragraph', text: 'So:' },
    { kind: 'maths', tex: 'a\n=\nb' },
    { kind: 'paragraph', text: 'Done' },
  ]);
});

test.each([
  ['$$\n', 'a &= b \\\\\n\n\nc &= d', '\n\n$$'],
  ['\\[\n\n', 'a\n\n- b', '\n\\]'],
  ['$$', 'f = \\begin{cases}\n\n- 1 & x\n\\end{cases}', '$$'],
])('a formula may hold blank lines: %j', (opening, tex, closing) =>
  expect(stream(`${opening}${tex}${closing}\n\nDone`, [1]).blocks).toEqual([
    { kind: 'maths', tex },
    { kind: 'paragraph', text: 'Done' },
  ]),
);

test.each(['So it goes', '所以', '# a_1'])('a formula that is never closed ends before %j', (line) =>
  expect(read(UNREAD, `$$\nx\n\n${line}\n\n$$\ny\n$$`).blocks).toMatchObject([
    { kind: 'literal', text: '$$\nx' },
    {},
    { kind: 'maths', tex: 'y' },
  ]),
);

test('code inside a list keeps its tabs, also beside a formula', () => {
  expect(read(UNREAD, '- Run:\n  ```make\n  all:\n  \tcc a.c\n  ```\n\n$$\nx\n$$').blocks).toMatchObject([
    { items: [{ blocks: [{}, { language: 'make', lines: ['all:', '\tcc a.c'], closed: true }] }] },
    { kind: 'maths' },
  ]);
});

test.each([
  '>'.repeat(5000) + ' x',
  '- '.repeat(5000) + 'x',
  `- Log:\n${'a line that is not indented\n'.repeat(20_000)}x`,
  `${'|a'.repeat(120)}|\n${'|-'.repeat(120)}|`,
  `- Top${'\n  - item'.repeat(6000)}`,
  `> Top${'\n> - item'.repeat(6000)}`,
  `${'|a'.repeat(3000)}|\n${'|-'.repeat(3000)}|\n${'x\n'.repeat(3000)}x`,
])('runaway structure %# is shown as it was written', (text) =>
  expect(read(UNREAD, text).blocks).toEqual([{ kind: 'literal', text }]),
);

test('a last line of bare marks waits for its text', () => {
  expect(withoutUnfinishedMarks('Steps\n-')).toBe('Steps\n');
  expect(withoutUnfinishedMarks('Steps\n- a')).toBe('Steps\n- a');
});

test('banners in code and long rules are not taken for runaway structure', () => {
  const text = `${'- '.repeat(50)}\n\n~~~\n${'>'.repeat(60)} start\n~~~\n\nEnd`;
  expect(read(UNREAD, text).blocks.map((block) => block.kind)).toEqual(['rule', 'code', 'paragraph']);
});

test.each(['[注意]: 不要删除', '[Error]: timeout', '[Version]: 1.2.3', '[^1]: https://example.com'])(
  '%s is text, and defines no link',
  (text) => {
    const { blocks, links } = read(UNREAD, `${text}\n[guide]: guide.md`);
    expect(blocks).toEqual([{ kind: 'paragraph', text: `\\${text}` }]);
    expect(Object.keys(links).filter(Boolean)).toEqual(['guide']);
  },
);

test('a numbered source is shown as well as defined', () => {
  const { blocks, links } = read(UNREAD, '[1]: https://example.com\n[guide]: guide.md');
  expect(blocks).toEqual([{ kind: 'paragraph', text: '\\[1]: https://example.com' }]);
  expect(Object.keys(links)).toEqual(['1', 'guide']);
});

test('a row with too many pipes loses no text', () => {
  const text = 'a | b\n-|-\n| `x | y` | or |\n| $|x|$ | size |\n| $5 | $6 | $7 |\n| 1 | 2 | |';
  expect(read(UNREAD, text).blocks).toMatchObject([
    {
      rows: [
        ['`x | y`', 'or'],
        ['$|x|$', 'size'],
        ['$5', '$6 | $7'],
        ['1', '2'],
      ],
    },
  ]);
});

test('a fence right after a tag is still code', () => {
  const { blocks } = read(UNREAD, '<details>\n```js\na\n\nb\n```\n</details>\n\nAfter');
  expect(blocks.map((block) => block.kind)).toEqual(['literal', 'code', 'literal', 'paragraph']);
});

test('Markdown ends after 100,000 lines', () => {
  expect(endOfMarkdown('a\r\n'.repeat(100_500))).toBe(300_000);
  expect(endOfMarkdown('long line\n'.repeat(50_000))).toBe(500_000);
});

test('a long list with short unindented lines, or a long text after a list, is not runaway', () => {
  expect(read(UNREAD, '- item\ngoes on\n'.repeat(20_000)).blocks[0]?.kind).toBe('list');
  expect(read(UNREAD, `- item\n\n${'a line of text\n'.repeat(20_000)}`).blocks[0]?.kind).toBe('list');
});

test('a column for each week, or many items with a list each, are not runaway', () => {
  expect(read(UNREAD, `${'|a'.repeat(55)}|\n${'|-'.repeat(55)}|`).blocks[0]?.kind).toBe('table');
  expect(read(UNREAD, `- Top${'\n  - item'.repeat(2000)}\n`.repeat(4)).blocks[0]?.kind).toBe('list');
});

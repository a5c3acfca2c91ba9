import { expect, test } from 'vitest';
import { classify } from './address';
import { lexInline } from './lexer';
import { LONGEST_PIECE, piecesOf } from './pieces';
import { UNREAD } from './reading';

const found = (type, text) =>
  lexInline(text, UNREAD.links)
    .filter((token) => token.type === type)
    .map((token) => token.text);

test.each([
  'It costs $5 and $6.',
  'From $5-$10, or $5/$6',
  'US$5 (about HK$40)',
  'Either 5$ or 6$',
  '价格是$5，另一个是$6',
  '一个5$，另一个6$。',
  'Set $HOME/$USER and ${A}${B}',
  'Pay $5 with `$x`',
  'See \\[1\\] and \\$x\\$',
  '**$5** or **$6**',
  '$5 ($$) or $$$',
  'Rated $$ to $$$',
  'Cheap ($), dear ($$)',
])('%s has no maths', (text) => expect(found('maths', text)).toEqual([]));

test.each([
  ['So $a_1 * b_2 * c$ holds', ['a_1 * b_2 * c']],
  ['For $5, take $x$.', ['x']],
  ['面积是$\\pi r^2$。', ['\\pi r^2']],
  ['\\(f(x)\\) and $$y$$ and \\[z = 1\\]', ['f(x)', 'y', 'z = 1']],
])('%s has maths', (text, formulas) => expect(found('maths', text)).toEqual(formulas));

test.each([
  ['**注意：**这是重点', ['注意：']],
  ['他说**“好”**就走了，**很快**。', ['“好”', '很快']],
  ['**One** and **two**', ['One', 'two']],
  ['2 ** 3 ** 4 是乘方', []],
])('bold in %s', (text, bold) => expect(found('strong', text)).toEqual(bold));

test.each([
  ['见https://example.com/a，然后继续', 'https://example.com/a'],
  ['访问 https://example.com了解更多', 'https://example.com'],
  ['（https://example.com/wiki/中国）', 'https://example.com/wiki/中国'],
  ['See https://example.com/$a$b.', 'https://example.com/$a$b'],
])('the bare link in %s', (text, link) => expect(found('link', text)).toEqual([link]));

test('only a defined reference is a link', () =>
  expect(found('link', '[constructor] [__proto__]')).toEqual([]));

test.each([
  ['HTTPS://example.com', 'web'],
  ['mailto:a@example.com', 'mail'],
  ['notes/a.md', 'local'],
  ['C:\\a.txt', 'local'],
  ['file:///a', 'local'],
  [' java\tscript:alert(1)', 'inert'],
  ['data:text/html,x', 'inert'],
  ['app://pinyon/x', 'inert'],
  ['//example.com', 'inert'],
  ['#top', 'inert'],
])('the address %j is %s', (address, kind) => expect(classify(address).kind).toBe(kind));

test.each(['word ', 'x😀', '一句话。', 'line\n'])(
  'a long run of %j is cut into whole, bounded pieces',
  (unit) => {
    const text = unit.repeat(9000);
    const pieces = piecesOf(text);
    expect(pieces.join('')).toBe(text);
    expect(pieces.filter((piece) => piece.length > LONGEST_PIECE || !piece.isWellFormed())).toEqual([]);
  },
);

test.each([
  ['*注意：*这，~~删除。~~这，***重点：***这', ['注意：', '**重点：**'], ['删除。']],
  ['删除*.txt和*.md', [], []],
  ['2*3 = 6 and 4*5 = 20, for 20~25 or 30~35', [], []],
  ['*see $a*b$ here* and _a $x_{1}$ b_, ~~not~~', ['see $a*b$ here', 'a $x_{1}$ b'], ['not']],
  ['Key *********a*********, name _________b_________', [], []],
  ['*5$* or *6$*', ['5$', '6$'], []],
])('emphasis in %s', (text, stressed, struck) =>
  expect([found('em', text), found('del', text)]).toEqual([stressed, struck]),
);

test.each(['C:\\Users\\me\\.pi\\_old\\#1.txt', '\\\\server\\share\\_a', '%APPDATA%\\.cache'])(
  'the path %s keeps its backslashes',
  (path) => {
    expect(found('escape', `Open ${path} now`)).toEqual([path]);
    const links = lexInline(`[a](${path} "Title")![b](<${path}>)`, UNREAD.links);
    expect(links).toMatchObject([{ href: path }, { href: path }]);
  },
);

test('a formula after a label is no path', () => expect(found('maths', 'A:\\(x\\)')).toEqual(['x']));

test('a path ends before a formula or a link, and an escaped blank is none', () => {
  const text = '存到D:\\data后算$x^2$，D:\\a\\[1]见[说明](https://example.com)';
  expect([found('maths', text), found('link', text)]).toEqual([['x^2'], ['说明']]);
  expect(found('escape', text)).toEqual(['D:\\data后算', 'D:\\a\\[1]见']);
  expect(found('escape', 'A:\\_\\_ f:\\{1\\}').join('')).toBe('__{}');
});

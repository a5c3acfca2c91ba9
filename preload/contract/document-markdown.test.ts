import { expect, test } from 'vitest';
import { documentHtml } from './document-markdown';

const html = (markdown) => documentHtml(markdown, {}).trim();

test.each([
  ['20~25 or 30~35, 2*3 and 4*5', '20~25 or 30~35, 2*3 and 4*5'],
  ['$a*b$, $c*d$ and \\(x_1\\)', '$a*b$, $c*d$ and \\(x_1\\)'],
  ['$$\r\na\r\n=\r\n<b>\r\n$$', '$$<br>a<br>=<br>&lt;b&gt;<br>$$'],
  ['[注意]: 不要删除', '[注意]: 不要删除'],
  ['[1]: https://example.com', '[1]: <a href="https://example.com">https://example.com</a>'],
  ['C:\\Users\\me\\.pi', 'C:\\Users\\me\\.pi'],
  ['他说**“好”**就\n走了', '他说<strong>“好”</strong>就<br>走了'],
  ['见https://example.com，然后', '见<a href="https://example.com">https://example.com</a>，然后'],
  ['<pre><b>x</b> <i', '&lt;pre&gt;&lt;b&gt;x&lt;/b&gt; &lt;i'],
  [`**a** ${'b '.repeat(3000)}c`, `<strong>a</strong> ${'b '.repeat(3000)}c`],
  ['**a`'.repeat(3000), '**a`'.repeat(3000)],
])('a document says what the window says, case %#', (markdown, text) =>
  expect(html(markdown)).toBe(`<p>${text}</p>`),
);

const [one, two] = ['https://example.com/1', 'https://example.com/2'];

test.each([
  ['15[1]', `15<a href="${one}">[1]</a>`],
  ['[1][2][3]', `<a href="${one}">[1]</a><a href="${two}">[2]</a>[3]`],
  ['[the study][2] of [2020][1]', `<a href="${two}">the study</a> of <a href="${one}">2020</a>`],
  [`[1](${two}) [[1]](${two})`, `<a href="${two}">1</a> <a href="${two}">[1]</a>`],
])('the citations in %s keep their brackets and their own sources', (markdown, text) =>
  expect(html(`${markdown}\n\n[1]: ${one}\n[2]: ${two}`)).toContain(`<p>${text}</p>`),
);

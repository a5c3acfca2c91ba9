import fc from 'fast-check';
import { Lexer, walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { htmlFromMarkdown } from './html';
import { asMarkdown } from './markdown';

const exported = (text) => [...asMarkdown([{ type: 'markdown', text }])].join('');

const BITS = [
  '<img src=x>',
  '<div>',
  '</div>',
  '<!--',
  '-->',
  '<javascript:a>',
  '`<b>`',
  '\n',
  '\n\n',
  ' ',
  '> ',
  '- ',
  '![p](https://example.com/p.png)',
  '![r]',
  '[r]',
  '\n\n[r]: https://example.com/r.png\n\n',
  '!',
  '\\',
  '[x](javascript:a)',
  '[x](java&#115;cript:a)',
  '[j]',
  '\n\n[j]: javascript:a\n\n',
  '**',
  'word',
];

test('an exported answer holds no HTML, no picture to fetch and no link that runs', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...BITS), { maxLength: 8 }), (bits) => {
      const live = [];
      void walkTokens(Lexer.lex(exported(bits.join(''))), ({ type, href = '', raw }) => {
        if (type === 'html' || type === 'image' || href.startsWith('java')) live.push(raw);
      });
      expect(live).toEqual([]);
    }),
    { seed: 11, numRuns: 3000 },
  );
});

test('nor does it as a web page, whatever its links and code are called', () => {
  const more = [
    '[x](<https://a/"><img src=x>> "\\"><img>")',
    '\n```"><img>\n',
    '$<img>$',
    '<pre>',
    '|a|\n|-|\n|',
  ];
  const ownTag =
    /<\/?(p|br|pre|code|blockquote|ul|li|h\d|hr|strong|em|a|table|thead|tbody|tr|th|td)>|<a href="https:[^"<>]*" rel="noreferrer">|<code class="[^"<>]*">/g;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...BITS, ...more), { maxLength: 8 }), (bits) => {
      expect(htmlFromMarkdown(bits.join('')).replace(ownTag, '')).not.toContain('<');
    }),
    { seed: 11, numRuns: 3000 },
  );
});

test('links and code stay as they were, and a picture becomes a link', () => {
  const plain = '[site](https://example.com?a=1&b=2), [file](notes/a.md), `![x](y)`\n\n- [ ] task';
  expect(exported(plain).trim()).toBe(plain);
  expect(exported('![chart](https://example.com/c.png)').trim()).toBe(
    '\\![chart](https://example.com/c.png)',
  );
});

test('an answer that is nested too deeply to read goes out as it was written', () => {
  const text = `${'- '.repeat(20_000)}<b>`;
  expect(exported(text)).toBe(`\`\`\`\n${text}\n\`\`\`\n\n`);
  expect(htmlFromMarkdown(text)).toBe(`<pre>${text.replace('<b>', '&lt;b&gt;')}</pre>`);
});

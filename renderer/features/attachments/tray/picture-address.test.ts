import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesIn, nameIn, pictureAddress } from './picture-address';

const madeOf = (...units) => fc.string({ unit: fc.constantFrom(...units), size: 'medium', maxLength: 30 });
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 500 });
const text = madeOf(...Array.from(' "\'<>=&;,#?%/\\a7松'), 'src=', ' src=', '<img ', '&amp;', '%89', '%2F');
const quoted = (value) => `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

test('a drag gives the source of its picture, whatever the other attributes say', () =>
  holds(text, text, async (alt, path) => {
    const source = `https://example.org/${path}`;
    const markup = `<a href="x"><img alt=${quoted(alt)} data-src="x" ismap src=${quoted(source)}></a>`;
    expect(pictureAddress('https://example.org/page', markup)?.href).toBe(new URL(source).href);
  }));

test('no drag gives an address on this computer, or a name with a folder in it', () => {
  const scheme = fc.constantFrom('file:///', 'app://pinyon/', 'javascript:', 'blob:', 'https://a.org/', '');
  return holds(scheme, text, fc.boolean(), async (start, rest, inMarkup) => {
    const address = `${start}${rest}.png`;
    const url = pictureAddress(`# A comment\r\n${address}`, inMarkup ? `<img src=${quoted(address)}>` : rest);
    expect(url?.protocol).toBe(start.startsWith('https') ? 'https:' : undefined);
    expect(url ? nameIn(url) : '').not.toMatch(/[\\/]/);
  });
});

test('a picture is called as it is on its server', () => {
  expect(nameIn(new URL('https://example.org/a/松 tree 100%.png?w=2'))).toBe('松 tree 100%.png');
});

test('a data address holds the bytes that fetch finds in it', () => {
  const plain = text.map((data) => `,<svg>${data}`);
  const encoded = fc
    .tuple(
      fc.constantFrom(';base64', ';BASE64', ';a=b; base64'),
      fc.base64String(),
      fc.constantFrom('', '#a'),
    )
    .map(([how, data, end]) => `${how},${data.replaceAll('=', '%3D')}${end}`);
  return holds(fc.oneof(plain, encoded), async (rest) => {
    const url = new URL(`data:image/png${rest}`);
    expect(bytesIn(url)).toEqual(await (await fetch(url)).bytes());
  });
});

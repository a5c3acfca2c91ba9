import fc from 'fast-check';
import { expect, test } from 'vitest';
import { baseUrlsFor } from './server-address';

test.each([
  ['localhost:11434', 'http://localhost:11434/v1'],
  [' 11434\n', 'http://localhost:11434/v1'],
  [':1234/v1/', 'http://localhost:1234/v1'],
  ['ｌｏｃａｌｈｏｓｔ：１２３４', 'http://localhost:1234/v1'],
  ['HTTP://LocalHost:1234/v1/chat/completions?stream=1#top', 'http://localhost:1234/v1'],
  ['"http://127.0.0.1:11434/api/tags"', 'http://127.0.0.1:11434/v1'],
  ['0.0.0.0:8000', 'http://127.0.0.1:8000/v1'],
  ['[::1]:8080', 'http://[::1]:8080/v1'],
  ['192.168.1.20:8080/v1/models', 'http://192.168.1.20:8080/v1'],
  ['studio.local:1234', 'http://studio.local:1234/v1'],
  ['example.com/openai', 'https://example.com/openai/v1'],
  ['https://example.com/api/paas/v4', 'https://example.com/api/paas/v4'],
])('%j is first tried as %s', (typed, baseUrl) => {
  expect(baseUrlsFor(typed, { hasKey: false })[0]).toBe(baseUrl);
});

test.each(['', 'my server', 'ftp://example.com', 'file:///models', 'http://', 'me:pw@example.com'])(
  '%j is no address',
  (typed) => {
    expect(baseUrlsFor(typed, { hasKey: false })).toEqual([]);
  },
);

test('a key is never sent unencrypted to a distant host on a guess', () => {
  const distant = fc.domain().filter((name) => !/\.(lan|local|localhost|internal)$/.test(name));
  fc.assert(
    fc.property(
      distant,
      fc.constantFrom('', ':80', ':8000', '/v1'),
      fc.constantFrom('', '10.0.0.1.'),
      (host, end, start) =>
        baseUrlsFor(start + host + end, { hasKey: true }).every((url) => url.startsWith('https://')),
    ),
    { seed: 1 },
  );
  expect(baseUrlsFor('example.com/v1', { hasKey: false })).toEqual([
    'https://example.com/v1',
    'http://example.com/v1',
  ]);
});

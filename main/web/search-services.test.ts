import { expect, test } from 'vitest';
import { requestFor, resultsIn } from './search-services';

test.each(['brave', 'tavily'] as const)('the key for %s travels only in a header', (service) => {
  const { url, headers, body } = requestFor({ service, key: 'the-key' }, 'tea');
  expect(Object.values(headers).join()).toContain('the-key');
  expect(`${url}${body}`).not.toContain('the-key');
});

test.each(['https://s.example/x', 'https://s.example/x/', 'https://s.example/x/search?q=old'])(
  'SearXNG at %s',
  (address) => {
    expect(requestFor({ service: 'searxng', address }, 'a&b').url).toBe(
      'https://s.example/x/search?q=a%26b&format=json',
    );
  },
);

test('results are plain text with web addresses, and an error is not taken for none', () => {
  const results = [
    { title: 'Tea &amp; cake', url: 'https://a.example/', description: '<strong>Tea</strong> at four' },
    { title: 'Not a page', url: 'file:///notes' },
  ];
  expect(resultsIn(JSON.stringify({ type: 'search', web: { results } }))).toBe(
    'Tea & cake\nhttps://a.example/\nTea at four',
  );
  expect(resultsIn('{"type":"search"}')).toContain('Nothing was found');
  expect(() => resultsIn('{"error":"no"}')).toThrow();
});

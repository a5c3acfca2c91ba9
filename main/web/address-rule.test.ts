import { expect, test } from 'vitest';
import { reasonToAsk, siteOf, sitesNamedIn } from './address-rule';

test.each([
  'localhost:3000',
  'LOCALHOST.',
  'app.localhost',
  'printer',
  'nas.local',
  'wiki.internal',
  '127.0.0.1',
  '127.1',
  '2130706433',
  '0x7f.1',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.1.1',
  '100.64.0.1',
  '[::1]',
  '[::]',
  '[fe80::1]',
  '[fd00::1]',
  '[::ffff:192.168.1.1]',
  '[64:ff9b::a00:1]',
  'example.org@127.0.0.1',
])('%s asks even when it is named', (host) => {
  const url = new URL(`http://${host}/`);
  expect(reasonToAsk(url, new Set([siteOf(url)]))).toBe('private');
});

test('a public name is private if any of its addresses is', () => {
  const ask = (...resolved: string[]) =>
    reasonToAsk(new URL('https://example.org'), new Set(['example.org']), resolved);
  expect(ask('93.184.216.34', '64:ff9b::5db8:d822')).toBeNull();
  expect(ask('93.184.216.34', '10.0.0.1')).toBe('private');
});

test.each([
  ['https://www.example.org/a?b', null],
  ['http://EXAMPLE.org.:8080', null],
  ['https://data.example.org', 'unnamed'],
  ['https://example.org.other.example', 'unnamed'],
  ['https://example.org@other.example', 'unnamed'],
  ['https://172.32.0.1', 'unnamed'],
])('with example.org named, %s: %s', (address, reason) => {
  expect(reasonToAsk(new URL(address), new Set(['example.org']))).toBe(reason);
});

test.each([
  ['See https://www.example.org/a, and (news.example.com).', ['example.org', 'news.example.com']],
  ['请看example.org的首页，和https://example.com。', ['example.org', 'example.com']],
  ['Look at münchen.example', ['xn--mnchen-3ya.example']],
  ['Write to first.last@mail.example.org about notes.md and photos.zip', []],
])('%s', (words, sites) => {
  expect(sitesNamedIn(words)).toEqual(sites);
});

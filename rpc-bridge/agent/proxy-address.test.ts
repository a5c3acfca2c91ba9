import { expect, test } from 'vitest';
import { proxyToSave, withoutPassword } from './proxy-address';

test.each([
  [' proxy.example:8080 ', 'http://proxy.example:8080'],
  ['socks5://127.0.0.1：1080', 'socks5://127.0.0.1:1080'],
  ['http://me:***@new.example:3128/', 'http://me:p%40ss@new.example:3128'],
  ['', ''],
  ['my proxy', null],
  ['ftp://proxy.example', null],
  ['http://proxy.example/auto.pac', null],
])('%j is saved as %j', (typed, saved) => {
  expect(proxyToSave(typed, 'http://me:p@ss@old.example')).toBe(saved);
});

test.each([
  ['http://me:p@ss@old.example:80', 'http://me:***@old.example:80'],
  ['me:secret@old.example', 'me:***@old.example'],
  ['http://me@old.example:80', 'http://me@old.example:80'],
])('%j is shown as %j', (saved, shown) => expect(withoutPassword(saved)).toBe(shown));

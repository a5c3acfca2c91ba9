import { expect, test } from 'vitest';
import { matchesShortcut } from './shortcut';

const press = (key: string, code: string, held: object) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...held,
});

test('CmdOrCtrl is Command on a Mac and Control elsewhere', () => {
  expect(matchesShortcut('CmdOrCtrl+N', press('n', 'KeyN', { metaKey: true }), true)).toBe(true);
  expect(matchesShortcut('CmdOrCtrl+N', press('n', 'KeyN', { ctrlKey: true }), true)).toBe(false);
  expect(matchesShortcut('CmdOrCtrl+N', press('n', 'KeyN', { ctrlKey: true }), false)).toBe(true);
  expect(matchesShortcut('CmdOrCtrl+N', press('N', 'KeyN', { ctrlKey: true, shiftKey: true }), false)).toBe(
    false,
  );
});

test('a Latin layout goes by the letter, and any other by the key', () => {
  expect(matchesShortcut('CmdOrCtrl+B', press('b', 'KeyN', { ctrlKey: true }), false)).toBe(true);
  expect(matchesShortcut('CmdOrCtrl+N', press('т', 'KeyN', { ctrlKey: true }), false)).toBe(true);
});

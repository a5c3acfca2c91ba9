import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Levels } from './levels';
import { SavedApprovals } from './saved-approvals';

const folder = mkdtempSync(join(tmpdir(), 'pinyon-levels-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['full', 'folder'],
  ['ask', 'ask'],
])('%s stays with its session file, and another session gets %s', (level, carried) => {
  const start = () => new Levels(new SavedApprovals(join(folder, `${level}.json`)));
  const levels = start();
  const chat = { state: { blank: true, file: 'never-written.jsonl' } };
  levels.set(chat, level);
  chat.state = { blank: false, file: 'first.jsonl' };
  expect(levels.of(chat)).toBe(level);
  chat.state = { blank: false, file: 'second.jsonl' };
  expect(levels.of(chat)).toBe(carried);

  const afterRestart = (file) => start().of({ state: { blank: false, file } });
  expect(['first.jsonl', 'second.jsonl', 'never-written.jsonl'].map(afterRestart)).toEqual([
    level,
    carried,
    'folder',
  ]);
});

test.each([
  ['ask', 'ask'],
  ['full', 'folder'],
])('%s, picked before the first message, is %s after a restart and ends with that chat', (level, kept) => {
  const start = () => new Levels(new SavedApprovals(join(folder, `blank-${level}.json`)));
  const blank = () => ({ state: { blank: true, file: null, cwd: '/work' } });
  start().set(blank(), level);
  const [levels, chat] = [start(), blank()];
  expect(levels.of(chat)).toBe(kept);
  chat.state = { blank: false, file: 'first.jsonl', cwd: '/work' };
  expect([levels.of(chat), start().of(blank())]).toEqual([kept, 'folder']);
});

test.each([
  ['ask', 'folder', 'ask'],
  ['full', 'folder', 'folder'],
  ['folder', 'full', 'folder'],
  ['full', 'ask', 'ask'],
])('a copy of a chat at %s, itself at %s, gets %s', (theirs, own, kept) => {
  const start = () => new Levels(new SavedApprovals(join(folder, `copy-${theirs}-${own}.json`)));
  const [levels, copy] = [start(), { state: { file: 'copy.jsonl' } }];
  levels.set({ state: { file: 'source.jsonl' } }, theirs);
  levels.set(copy, own);
  levels.inherit(copy, 'source.jsonl');
  expect([levels.of(copy), start().of(copy)]).toEqual([kept, kept]);
});

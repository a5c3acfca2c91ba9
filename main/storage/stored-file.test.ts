import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { flushStoredFiles, StoredFile } from './stored-file';

let folder = '';
beforeEach(() => void (folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stored-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const file = () => path.join(folder, 'names.json');
const open = () => new StoredFile({ path: file(), version: 1, schema: z.array(z.string()), initial: [] });

function save(names: string[]) {
  open().set(names);
  flushStoredFiles();
}

test('what was set is there at the next start', () => {
  save(['Ada']);
  expect(open().data).toEqual(['Ada']);
});

test('a damaged file is set aside', () => {
  fs.writeFileSync(file(), '{"version":1,"data":["Ad');
  save(['Bo']);
  const texts = fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  expect(texts).toEqual(['{"version":1,"data":["Bo"]}', '{"version":1,"data":["Ad']);
});

test('every later start knows of a file that was set aside, until it is deleted', () => {
  const before = Date.now();
  fs.writeFileSync(file(), '{');
  save(['Bo']);
  expect(open().unreadUntil()).toSatisfy((time) => time >= before && time < Infinity);
  fs.rmSync(`${file()}.damaged-${open().unreadUntil()}`);
  expect(open().unreadUntil()).toBe(0);
});

test('changes that never pause are each saved within half a second', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const stored = open();
  for (let time = 0; time < 3000; time += 50) {
    stored.set([String(time)]);
    if (time >= 500) expect(Number(open().data[0])).toBeGreaterThanOrEqual(time - 500);
    vi.advanceTimersByTime(50);
  }
  stored.flush();
});

test('a file from a newer release is left alone', () => {
  const newer = '{"version":2,"data":{"people":[]}}';
  fs.writeFileSync(file(), newer);
  save(['Bo']);
  expect(fs.readFileSync(file(), 'utf8')).toBe(newer);
});

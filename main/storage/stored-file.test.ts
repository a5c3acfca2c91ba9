import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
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

test('a file from a newer release is left alone', () => {
  const newer = '{"version":2,"data":{"people":[]}}';
  fs.writeFileSync(file(), newer);
  save(['Bo']);
  expect(fs.readFileSync(file(), 'utf8')).toBe(newer);
});

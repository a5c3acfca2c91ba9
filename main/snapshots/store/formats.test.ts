import fs from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { RecordedFolder, undoing } from '../../../test/support/recorded-folder';

function seed(work: RecordedFolder, sql: string): string {
  const file = path.join(work.storeFolder, 'records.sqlite');
  fs.mkdirSync(work.storeFolder);
  using database = new DatabaseSync(file);
  database.exec(sql);
  return file;
}

test.skipIf(process.platform === 'win32')('records in format 1 still undo a turn', async () => {
  using work = new RecordedFolder();
  seed(work, fs.readFileSync('test/faults/stored/undo-records.sql', 'utf8').replaceAll('/sample', work.home));
  work.write('list.txt', 'milk and eggs');
  await work.open();
  await work.restore(undoing('turn:1'));
  expect(work.read('list.txt')).toBe('milk');
});

test('newer records are left alone, and damaged ones are set aside so that recording goes on', async () => {
  using work = new RecordedFolder();
  const file = seed(work, 'PRAGMA user_version = 99');
  const newer = fs.readFileSync(file);
  await expect(work.open()).rejects.toThrow('newer');
  expect(fs.readFileSync(file)).toEqual(newer);

  const damaged = 'not a database '.repeat(20);
  fs.writeFileSync(file, damaged);
  await work.open();
  const aside = fs.readdirSync(work.home).find((name) => name.includes('.damaged-'));
  expect(fs.readFileSync(path.join(work.home, aside, 'records.sqlite'), 'utf8')).toBe(damaged);

  fs.writeFileSync(path.join(work.storeFolder, 'unfinished', 'cut.batch'), '{"id":');
  await work.open();
  await work.restore(undoing(await work.tool(() => work.write('new.txt', 'words'))));
  expect(fs.existsSync(work.at('new.txt'))).toBe(false);
});

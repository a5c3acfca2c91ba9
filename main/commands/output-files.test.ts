import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lastToMention } from '../library/search/mentions';
import { flushStoredFiles } from '../storage/stored-file';
import { OutputFiles } from './output-files';

test('an output goes once it and every chat that names it have rested for a week, and nothing else does', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'outputs-'));
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
  onTestFinished(() => {
    flushStoredFiles();
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  function aged(name, days, text = '') {
    const time = Date.now() / 1000 - days * 86_400;
    writeFileSync(join(folder, name), text);
    utimesSync(join(folder, name), time, time);
    return join(folder, name);
  }
  const output = (digit) => `pi-bash-${digit.repeat(16)}.log`;
  const [resting, used, deleted] = [aged('resting', 8), aged('used', 6), join(folder, 'deleted')];
  // The name lies across two of the pieces in which a file is read.
  const copy = aged('copy', 0.5, `${' '.repeat(2 ** 20 - 9)}${output('6')} ${output('7')}`);
  const chats = [resting, used, deleted, copy, aged('old copy', 8, output('1'))];
  const library = { lastToMention: ({ names, since }) => lastToMention(chats, names, since) };
  const earlier = new OutputFiles(join(folder, 'outputs.json'), library);
  earlier.note(aged(output('6'), 9), resting);
  earlier.note(aged(output('7'), 1), deleted);
  earlier.note(aged(output('1'), 9), resting);
  earlier.note(aged(output('2'), 9), deleted);
  earlier.note(aged(output('3'), 9), used);
  earlier.note(aged(output('4'), 1), deleted);
  earlier.note(aged('pi-notes.txt', 9), resting);
  aged(output('5'), 9);
  flushStoredFiles();

  const outputs = new OutputFiles(join(folder, 'outputs.json'), library);
  const left = () =>
    readdirSync(folder)
      .filter((name) => name.startsWith('pi-'))
      .toSorted();
  const outputsAndNotes = (digits) => [...Array.from(digits, output), 'pi-notes.txt'];
  await outputs.sweep();
  expect(left()).toEqual(outputsAndNotes('34567'));
  await outputs.removeThoseOf(deleted);
  expect(left()).toEqual(outputsAndNotes('3567'));
  rmSync(copy);
  await outputs.removeThoseOf(copy);
  expect(left()).toEqual(outputsAndNotes('35'));
});

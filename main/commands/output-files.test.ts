import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { flushStoredFiles } from '../storage/stored-file';
import { OutputFiles } from './output-files';

test('an output goes once it and its chat have rested for a week, and nothing else does', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'outputs-'));
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
  onTestFinished(() => {
    flushStoredFiles();
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  function aged(name, days) {
    const time = Date.now() / 1000 - days * 86_400;
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), time, time);
    return join(folder, name);
  }
  const output = (digit) => `pi-bash-${digit.repeat(16)}.log`;
  const [resting, used, deleted] = [aged('resting', 8), aged('used', 6), join(folder, 'deleted')];
  const earlier = new OutputFiles(join(folder, 'outputs.json'));
  earlier.note(aged(output('1'), 9), resting);
  earlier.note(aged(output('2'), 9), deleted);
  earlier.note(aged(output('3'), 9), used);
  earlier.note(aged(output('4'), 1), deleted);
  earlier.note(aged('pi-notes.txt', 9), resting);
  aged(output('5'), 9);
  flushStoredFiles();

  await new OutputFiles(join(folder, 'outputs.json')).sweep();
  const left = readdirSync(folder).filter((name) => name.startsWith('pi-'));
  expect(left.toSorted()).toEqual([output('3'), output('4'), output('5'), 'pi-notes.txt']);
});

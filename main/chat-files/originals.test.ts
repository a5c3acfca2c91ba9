import { utimesSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ScratchHome } from '../../test/support/home';
import { flushStoredFiles } from '../storage/stored-file';
import { Originals } from './originals';

test('an original goes with its last copy, unless it has changed since', async () => {
  const home = new ScratchHome();
  onTestFinished(() => {
    flushStoredFiles();
    home.remove();
  });
  const [shared, continued] = [home.write('shared', ''), home.write('continued', '')];
  const earlier = new Originals(home.resolve('originals.json'));
  await earlier.note('first', shared);
  await earlier.note('second', shared);
  await earlier.note('third', continued);
  utimesSync(continued, 1, 1);

  const originals = new Originals(home.resolve('originals.json'));
  const released = ['first', 'second', 'third', 'no copy'].map((copy) => originals.release(copy));
  expect(await Promise.all(released)).toEqual([undefined, shared, undefined, undefined]);
});

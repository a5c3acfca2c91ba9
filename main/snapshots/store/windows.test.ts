import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { afterEach, expect, test as base, vi } from 'vitest';
import { RecordedFolder, undoing } from '../../../test/support/recorded-folder';

const test = base.extend<{ work: RecordedFolder }>({
  async work({}, use) {
    using work = await new RecordedFolder().open();
    await use(work);
  },
});

const { platform } = process;
afterEach(() => {
  Object.defineProperty(process, 'platform', { value: platform });
  vi.restoreAllMocks();
});

const refusal = () => Object.assign(new Error('Not permitted'), { code: 'EPERM' });
const leadsToFolder = (path) => fs.statSync(path, { throwIfNoEntry: false })?.isDirectory();

/** Refuses what Windows refuses. Answers with the links that were made before their targets, and so as links to files. */
function actAsWindows({ mayLink = true } = {}) {
  const { renameSync, symlinkSync } = fs;
  const madeBlindly: string[] = [];
  Object.defineProperty(process, 'platform', { value: 'win32' });
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    const there = fs.lstatSync(to, { throwIfNoEntry: false });
    if (there && (!(there.mode & 0o200) || leadsToFolder(to) || leadsToFolder(from))) throw refusal();
    renameSync(from, to);
  });
  vi.spyOn(fs, 'symlinkSync').mockImplementation((target, path, type) => {
    if (!mayLink && type !== 'junction') throw refusal();
    if (!fs.existsSync(resolve(dirname(String(path)), String(target)))) madeBlindly.push(String(target));
    symlinkSync(target, path);
  });
  return madeBlindly;
}

test('on Windows, changes to read-only files and to links are undone', async ({ work }) => {
  work.write('locked.txt', 'first');
  work.write('target/a.txt', 'a');
  fs.mkdirSync(work.at('other'));
  fs.symlinkSync('target', work.at('link'));
  const before = work.picture();
  const turn = await work.tool(() => {
    work.write('locked.txt', 'Pi');
    fs.chmodSync(work.at('locked.txt'), 0o444);
    for (const name of ['link', 'target']) fs.rmSync(work.at(name), { recursive: true });
    fs.symlinkSync('other', work.at('link'));
  });
  const madeBlindly = actAsWindows();
  await work.restore(undoing(turn));
  expect(work.picture()).toEqual(before);
  expect(madeBlindly).toEqual([]);
});

test('on Windows, a user who may not make links gets a junction back', async ({ work }) => {
  work.write('target/a.txt', 'a');
  fs.symlinkSync(work.at('target'), work.at('link'));
  const turn = await work.tool(() => fs.unlinkSync(work.at('link')));
  actAsWindows({ mayLink: false });
  await work.restore(undoing(turn));
  expect(work.read('link/a.txt')).toBe('a');
});

test('on Windows, a restore that cannot make a link leaves every file as it was', async ({ work }) => {
  work.write('locked.txt', 'first');
  fs.symlinkSync('locked.txt', work.at('link'));
  const turn = await work.tool(() => {
    fs.unlinkSync(work.at('link'));
    for (const name of ['link', 'locked.txt']) work.write(name, 'Pi');
    fs.chmodSync(work.at('locked.txt'), 0o444);
  });
  const before = work.picture();
  actAsWindows({ mayLink: false });
  await expect(work.restore(undoing(turn))).rejects.toThrow('Not permitted');
  expect(work.picture()).toEqual(before);
});

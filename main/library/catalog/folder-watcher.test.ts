import fs from 'node:fs';
import { afterEach, expect, test as base, vi } from 'vitest';
import { ScratchHome } from '../../../test/support/home';
import { FolderWatcher } from './folder-watcher';

const test = base.extend<{ folder: string }>({
  async folder({}, use) {
    const home = new ScratchHome();
    await use(home.folder('sessions'));
    home.remove();
  },
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function watching(folder) {
  const heard = vi.fn();
  const watcher = new FolderWatcher(heard);
  watcher.watchOnly([folder]);
  return { heard, watcher, [Symbol.dispose]: () => watcher.watchOnly([]) };
}

test.skipIf(process.platform !== 'linux')(
  'a folder that is replaced is itself reported',
  async ({ folder }) => {
    using watch = watching(folder);
    fs.renameSync(folder, `${folder}.old`);
    fs.mkdirSync(folder);
    await vi.waitFor(() => expect(watch.heard).toHaveBeenCalledWith(folder), 20_000);
  },
);

test('a folder is reported now and then once its watch has failed', ({ folder }) => {
  vi.useFakeTimers();
  const opened = vi.spyOn(fs, 'watch');
  using watch = watching(folder);
  opened.mock.results[0]!.value.emit('error', new Error('EPERM'));
  vi.runOnlyPendingTimers();
  expect(watch.heard).toHaveBeenCalledWith(folder);
});

test('when the system has no watches left, a folder is reported now and then until it has', ({ folder }) => {
  vi.useFakeTimers();
  vi.spyOn(fs, 'watch').mockImplementationOnce(() => {
    throw Object.assign(new Error('No watches left'), { code: 'ENOSPC' });
  });
  using watch = watching(folder);
  vi.runOnlyPendingTimers();
  expect(watch.heard.mock.calls).toEqual([[folder]]);
  watch.watcher.watchOnly([folder]);
  expect(vi.getTimerCount()).toBe(0);
});

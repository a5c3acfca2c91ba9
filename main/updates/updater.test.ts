import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchUpdate } from './updater';

const { createRequest } = vi.hoisted(() => ({ createRequest: vi.fn() }));
vi.mock('electron', () => ({}));
vi.mock('../shell/log', () => ({ log: { error() {} } }));
vi.mock('./mac-updater', () => ({}));
// The real updater, with only Electron's requests replaced.
vi.mock('electron-updater', async (real) => {
  const { AppImageUpdater } = await real();
  const { ElectronHttpExecutor } = await import('electron-updater/out/electronHttpExecutor');
  const updater = new AppImageUpdater(null, { version: '1.0.0', whenReady: async () => {} });
  updater.httpExecutor = Object.assign(new ElectronHttpExecutor(), { createRequest });
  updater.getOrCreateStagingUserId = async () => '';
  updater.setFeedURL({ provider: 'generic', url: 'http://127.0.0.1' });
  return { autoUpdater: updater };
});

test.runIf(process.platform === 'linux')(
  'a silent feed is hung up on, and the next check asks anew',
  async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const abort = vi.fn();
    for (const count of [1, 2]) {
      const asked = Promise.withResolvers();
      createRequest.mockImplementation(() =>
        Object.assign(new EventEmitter(), { abort, end: asked.resolve }),
      );
      const stage = fetchUpdate(() => {});
      await asked.promise;
      await vi.advanceTimersByTimeAsync(60_000);
      expect(await stage).toEqual({ kind: 'check-failed' });
      expect(abort).toHaveBeenCalledTimes(count);
    }
  },
);

import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ScratchHome } from '../../test/support/home';
import { QuietMacUpdater } from './mac-updater';

const ZIP = 'the new version';

/** The real library, with stand-ins for Electron, the feed and macOS's installer. */
function setUp() {
  const home = new ScratchHome();
  const installer = Object.assign(new EventEmitter(), {
    feed: undefined,
    received: '',
    setFeedURL: (feed) => (installer.feed = feed),
    async checkForUpdates() {
      const { url, headers } = installer.feed;
      const offer = await (await fetch(url, { headers })).json();
      installer.received = await (await fetch(offer.url)).text();
      installer.emit('update-downloaded');
    },
    quitAndInstall: vi.fn(),
  });
  const require = createRequire(import.meta.url);
  const electron = require.resolve('electron');
  require.cache[electron] = { loaded: true, exports: { autoUpdater: installer } };
  onTestFinished(() => {
    delete require.cache[electron];
    home.remove();
  });

  const updater = new QuietMacUpdater(undefined, {
    version: '1.0.0',
    name: 'Pinyon',
    isPackaged: true,
    appUpdateConfigPath: home.write('app-update.yml', { provider: 'generic', url: 'http://127.0.0.1' }),
    userDataPath: home.path,
    baseCachePath: home.path,
    whenReady: async () => {},
  });
  const files = [{ url: 'Pinyon.zip', sha512: createHash('sha512').update(ZIP).digest('base64') }];
  Object.assign(updater, {
    logger: null,
    autoDownload: false,
    autoInstallOnAppQuit: false,
    httpExecutor: {
      request: async () => JSON.stringify({ version: '2.0.0', files }),
      download: async (_, destination) => writeFileSync(destination, ZIP),
    },
  });
  return { updater, installer };
}

test('on macOS a port is open only while the installer takes the update', async () => {
  const { updater, installer } = setUp();
  await updater.checkForUpdates();
  await updater.downloadUpdate();
  expect([updater.server, installer.feed]).toEqual([undefined, undefined]);

  updater.quitAndInstall();
  await expect.poll(() => installer.quitAndInstall.mock.calls).toHaveLength(1);
  expect(installer.received).toBe(ZIP);
  expect(updater.server.listening).toBe(false);
});

test('an install that cannot begin is reported', async () => {
  const { updater } = setUp();
  const failure = new Promise((resolve) => updater.once('error', resolve));
  updater.quitAndInstall();
  expect(await failure).toMatchObject({ message: 'No update has been downloaded' });
});

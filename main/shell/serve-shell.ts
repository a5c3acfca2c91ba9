import { shell, type BrowserWindow } from 'electron';
import fs from 'node:fs/promises';
import { t } from '../../locales/shell';
import { shellService } from '../../preload/contract/shell';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { setAppMenu } from './app-menu';
import { choosePaths } from './file-dialogs';
import { bringToFront } from './main-window';
import { onPathsOpened, takeOpenedPaths } from './opened-paths';

const OPENED_SCHEMES = new Set(['http:', 'https:', 'mailto:']);

export function serveShell(page: Peer, window: BrowserWindow): void {
  const emit = page.serve(shellService, {
    async openLink({ url }) {
      const address = URL.parse(url);
      if (!address || !OPENED_SCHEMES.has(address.protocol)) return 'refused';
      await shell.openExternal(address.href);
      return 'opened';
    },
    async chooseFolder() {
      const [folder] = await choosePaths(window, {
        title: t('chooseFolder'),
        properties: ['openDirectory', 'createDirectory'],
      });
      return folder ?? null;
    },
    async showFolder({ path }) {
      // Opening a file, or a folder that macOS takes for an app, would run it.
      if ((await fs.stat(path)).isDirectory() && process.platform !== 'darwin') await shell.openPath(path);
      else shell.showItemInFolder(path);
    },
    setMenu: (entries) => setAppMenu(entries, (id) => emit('actionChosen', { id })),
    takeOpenedPaths,
  });
  onPathsOpened(() => {
    bringToFront(window);
    emit('pathsOpened', undefined);
  });
}

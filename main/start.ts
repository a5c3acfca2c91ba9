import { app, Menu } from 'electron';
import { z } from 'zod';
import { Peer } from '../rpc-bridge/protocol/peer';
import { startLibrary } from './library/library-host';
import { applyPreferences } from './settings/preferences';
import { setAppMenu } from './shell/app-menu';
import { registerAppScheme, serveApp } from './shell/app-protocol';
import { confineEveryPage } from './shell/confinement';
import { createMainWindow } from './shell/main-window';
import { spareNetworkProcess } from './shell/network-service';
import { becomeTheOnlyInstance } from './shell/opened-paths';
import { loadPage } from './shell/pages';
import { dataPath } from './shell/paths';
import { holdDictionaries } from './shell/spelling';

// Only what the window needs loads first; the other parts load while its page starts.
async function start(): Promise<void> {
  // Electron would build a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null);
  spareNetworkProcess();
  // Compiling a schema costs more than the few values that each one checks here.
  z.config({ jitless: true });
  registerAppScheme();
  confineEveryPage();
  holdDictionaries();
  await app.whenReady();
  applyPreferences();
  serveApp();
  setAppMenu([], () => {});

  // Its process takes the longest to come up, and the first screen needs its list.
  const library = startLibrary({ userData: dataPath(), env: process.env });
  const window = createMainWindow();
  const page = new Peer();
  const wired = import('./parts').then(({ wireParts }) => wireParts(window, page, library));
  loadPage(window, 'index.html', page, wired);
  await wired;
}

if (becomeTheOnlyInstance()) void start();
else app.quit();

import { app } from 'electron';
import { Peer } from '../rpc-bridge/protocol/peer';
import { applyPreferences } from './settings/preferences';
import { setAppMenu } from './shell/app-menu';
import { registerAppScheme, serveApp } from './shell/app-protocol';
import { confineEveryPage } from './shell/confinement';
import { createMainWindow } from './shell/main-window';
import { becomeTheOnlyInstance } from './shell/opened-paths';
import { loadPage } from './shell/pages';
import { dataPath } from './shell/paths';
import { startQuickly } from './shell/quick-start';
import { holdDictionaries } from './shell/spelling';

// Only what the window needs loads first; the other parts load while its page starts.
async function start(): Promise<void> {
  startQuickly(dataPath('compile-cache'));
  registerAppScheme();
  confineEveryPage();
  holdDictionaries();
  await app.whenReady();
  applyPreferences();
  serveApp();
  setAppMenu([], () => {});

  const window = createMainWindow();
  const page = new Peer();
  const wired = import('./parts').then(({ wireParts }) => wireParts(window, page));
  loadPage(window, 'index.html', page, wired);
  await wired;
}

if (becomeTheOnlyInstance()) void start();
else app.quit();

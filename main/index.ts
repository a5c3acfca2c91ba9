import { app } from 'electron';
import { Peer } from '../rpc-bridge/protocol/peer';
import { applyPreferences } from './settings/preferences';
import { setAppMenu } from './shell/app-menu';
import { registerAppScheme, serveApp } from './shell/app-protocol';
import { confineEveryPage } from './shell/confinement';
import { createMainWindow } from './shell/main-window';
import { startLibrary, shareLibrary } from './library/library-host';
import { dataPath } from './shell/paths';
import { z } from 'zod';
import { enableCompileCache } from 'node:module';
import { loadPage, onPortRequest } from './shell/pages';
import { holdDictionaries } from './shell/spelling';

// Only what the window needs loads first; the other parts load while its page starts.
async function start(): Promise<void> {
  if (process.env.XJIT) z.config({jitless:true});
  registerAppScheme();
  confineEveryPage();
  holdDictionaries();
  await app.whenReady();
  applyPreferences();
  serveApp();
  setAppMenu([], () => {});

  const X = process.env;
  const lib = () => startLibrary({ userData: dataPath(), env: process.env });
  let library = X.XLIB === '1' ? lib() : undefined;
  const window = createMainWindow();
  const page = new Peer();
  const turn = new Promise<void>((go) => { if (!X.XPARTS) go(); else if (X.XPARTS==='dom') window.webContents.once('dom-ready', go); else if (X.XPARTS==='nav') window.webContents.once('did-navigate', ()=>go()); else onPortRequest(window, () => setTimeout(go, Number(X.XPARTS))); });
  const wired = turn.then(() => import('./parts')).then(({ wireParts }) => { if (!library) shareLibrary(library = lib(), window); return wireParts(window, page, library)});
  loadPage(window, 'index.html', page, wired);
  if (X.XLIB === '2') library = lib();
  if (library) shareLibrary(library, window);
  await wired;
}

if (app.requestSingleInstanceLock()) void start();
else app.quit();

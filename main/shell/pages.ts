import { MessageChannelMain, type BrowserWindow, type WebPreferences } from 'electron';
import path from 'node:path';
import { PORT_CHANNEL } from '../../preload/contract/ports';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { APP_ORIGIN } from './page-policy';
import { builtPath } from './paths';
import { portTransport } from './port-transport';

/** Drawing a reply makes only short-lived objects, for which V8 would keep up to 60 MB more. */
const SMALL_NURSERY = '--max-semi-space-size=2';
/** V8 would let the nodes of chats that were left pile up to four times what is in use. */
const SLOW_GROWTH = '--heap-growing-percent=30';

/** For every window of ours. */
export function pagePreferences(): WebPreferences {
  return {
    preload: path.join(builtPath('preload'), 'index.js'),
    sandbox: true,
    contextIsolation: true,
    additionalArguments: [`--js-flags=${SMALL_NURSERY} ${SLOW_GROWTH}`],
  };
}

/** Runs `grant` whenever one of our pages, loaded or reloaded in this window, asks for its ports. */
export function onPortRequest(window: BrowserWindow, grant: () => void): void {
  const { webContents } = window;
  webContents.ipc.on(PORT_CHANNEL, ({ senderFrame }) => {
    if (senderFrame === webContents.mainFrame && senderFrame.origin === APP_ORIGIN) grant();
  });
}

/** Loads a built page, and joins it to `peer` once `served` has its services. */
export function loadPage(window: BrowserWindow, page: string, peer: Peer, served?: Promise<unknown>): void {
  const { webContents } = window;
  webContents.on('render-process-gone', () => peer.detach(new Error('The page has ended')));
  window.on('closed', () => peer.detach(new Error('The window has closed')));
  onPortRequest(window, () => {
    const { port1, port2 } = new MessageChannelMain();
    webContents.postMessage(PORT_CHANNEL, 'main', [port2]);
    void Promise.resolve(served).then(() => peer.attach(portTransport(port1)));
  });
  // It rejects only when the window closes or reloads first.
  window.loadURL(`${APP_ORIGIN}/${page}`).catch(() => {});
}

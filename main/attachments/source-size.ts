import { BrowserWindow } from 'electron';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Size } from '../../preload/contract/converter';
import { sessionApart, type Served } from '../shell/app-protocol';
import { APP_ORIGIN } from '../shell/page-policy';

const DEADLINE_MS = 4000;

const blankPage = (): Promise<Served> =>
  Promise.resolve({ body: '<!doctype html>', type: 'text/html', policy: "default-src 'none'" });

function firstFrameSize(id: string): string {
  const mandatory = {
    chromeMediaSource: 'desktop',
    chromeMediaSourceId: id,
    maxWidth: 16_384,
    maxHeight: 16_384,
  };
  return `navigator.mediaDevices.getUserMedia(${JSON.stringify({ video: { mandatory } })})
    .then((stream) => new MediaStreamTrackProcessor({ track: stream.getVideoTracks()[0] }).readable.getReader().read())
    .then(({ value }) => ({ width: value.displayWidth, height: value.displayHeight }))`;
}

/**
 * The pixels of a window or a screen. Electron tells them only through a video of it, so an empty page
 * that is made for this alone may watch one frame. Null if the system gives none.
 */
export async function sourceSize(id: string): Promise<Size | null> {
  const session = sessionApart('source-size', blankPage);
  session.setPermissionRequestHandler((_, permission, answer) => answer(permission === 'media'));
  const window = new BrowserWindow({ show: false, webPreferences: { session, sandbox: true } });
  window.excludedFromShownWindowsMenu = true;
  try {
    await window.loadURL(`${APP_ORIGIN}/`);
    const size = window.webContents.executeJavaScript(firstFrameSize(id)) as Promise<Size>;
    return await Promise.race([size, sleep(DEADLINE_MS, null, { ref: false })]);
  } catch {
    return null;
  } finally {
    window.destroy();
  }
}

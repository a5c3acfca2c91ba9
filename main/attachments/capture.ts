import {
  desktopCapturer,
  screen,
  systemPreferences,
  type BrowserWindow,
  type DesktopCapturerSource,
} from 'electron';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CaptureChoice } from '../../preload/contract/attachments';
import type { Bytes, Size } from '../../preload/contract/converter';
import { sourceSize } from './source-size';
import { isWayland } from '../shell/wayland';

/** No system says when a hidden window has finished fading out. */
const FADE_MS = 350;

const sourcesOf = (type: 'screen' | 'window'): Promise<DesktopCapturerSource[]> =>
  desktopCapturer.getSources({ types: [type], thumbnailSize: { width: 480, height: 300 } }).catch(() => []);

export async function captureSources(own: BrowserWindow): Promise<CaptureChoice> {
  // There each listing opens the system's own picker, and a source's id is good for that once.
  if (isWayland()) return 'system-asks';
  // One kind after the other: on X11, listing both at once can break screen capture until a restart.
  const sources = [...(await sourcesOf('screen')), ...(await sourcesOf('window'))].filter(
    ({ id, thumbnail }) => id !== own.getMediaSourceId() && !thumbnail.isEmpty(),
  );
  const denied =
    process.platform === 'darwin' && systemPreferences.getMediaAccessStatus('screen') !== 'granted';
  if (denied || sources.length === 0) return 'not-allowed';
  return sources.map(({ id, name, thumbnail }) => ({
    id,
    name,
    isScreen: id.startsWith('screen:'),
    thumbnail: thumbnail.toDataURL(),
  }));
}

function largestScreen(): Size {
  const longest = (side: keyof Size): number =>
    Math.round(Math.max(...screen.getAllDisplays().map(({ size, scaleFactor }) => size[side] * scaleFactor)));
  return { width: longest('width'), height: longest('height') };
}

/** Electron scales a capture to the size that is asked for, upwards too. */
async function sizeToAsk(id: string | null, isScreen: boolean): Promise<Size> {
  const isKnown = isScreen && screen.getAllDisplays().length === 1;
  return (!isKnown && id && (await sourceSize(id))) || largestScreen();
}

/** Pinyon steps aside for a picture of the whole screen, which it would otherwise cover. */
export async function capture(own: BrowserWindow, id: string | null): Promise<Bytes | null> {
  const isScreen = id?.startsWith('screen:') ?? true;
  const thumbnailSize = await sizeToAsk(id, isScreen);
  try {
    if (isScreen) {
      own.hide();
      await sleep(FADE_MS);
    }
    const sources = await desktopCapturer.getSources({
      types: id === null ? ['screen', 'window'] : [isScreen ? 'screen' : 'window'],
      thumbnailSize,
    });
    const picture = sources.find((source) => id === null || source.id === id)?.thumbnail;
    return picture && !picture.isEmpty() ? new Uint8Array(picture.toPNG()) : null;
  } finally {
    if (isScreen) own.show();
  }
}

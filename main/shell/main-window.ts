import { app, BrowserWindow, nativeTheme } from 'electron';
import icon from '../../assets/window-icon.png?asset';
import { pagePreferences } from './pages';
import { rememberedWindow } from './window-state';

const QUICKEST_RELOAD_MS = 2000;

/** The page's canvas colour, so that nothing flashes before its first paint. */
export function canvasColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#1b1c1a' : '#fcfbf9';
}

export function createMainWindow(): BrowserWindow {
  const { bounds, follow } = rememberedWindow();
  const window = new BrowserWindow({
    ...bounds,
    title: app.name,
    // On macOS and Windows the icon comes with the executable.
    ...(process.platform === 'linux' && { icon }),
    minWidth: 480,
    minHeight: 420,
    backgroundColor: canvasColour(),
    webPreferences: pagePreferences(),
  });
  follow(window);
  nativeTheme.on('updated', () => window.isDestroyed() || window.setBackgroundColor(canvasColour()));
  reloadAfterCrash(window);
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

function reloadAfterCrash(window: BrowserWindow): void {
  let lastReload = 0;
  window.webContents.on('render-process-gone', () => {
    const wait = Math.max(0, lastReload + QUICKEST_RELOAD_MS - Date.now());
    lastReload = Date.now() + wait;
    setTimeout(() => window.isDestroyed() || window.reload(), wait);
  });
}

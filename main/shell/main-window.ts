import { app, BrowserWindow, nativeTheme } from 'electron';
import icon from '../../assets/window-icon.png?asset';
import { pagePreferences } from './pages';
import { rememberedWindow } from './window-state';

/** The page's canvas colour, so that nothing flashes before its first paint. */
export function canvasColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#1b1c1a' : '#fcfbf9';
}

export function createMainWindow(): BrowserWindow {
  // Windows shows notifications only under the id that the installer gave the shortcut: the package's `appId`.
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId('app.pinyon.desktop');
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
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

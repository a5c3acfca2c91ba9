import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { z } from 'zod';
import { StoredFile } from '../storage/stored-file';
import { dataPath } from './paths';

const WindowState = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean(),
});

interface RememberedWindow {
  bounds: Partial<Rectangle>;
  /** Restores what cannot be given at creation, and records every later change. */
  follow: (window: BrowserWindow) => void;
}

export function rememberedWindow(): RememberedWindow {
  const file = new StoredFile({
    path: dataPath('window.json'),
    version: 1,
    schema: WindowState,
    initial: { maximized: false },
  });
  const { bounds, maximized } = file.data;
  return {
    bounds: bounds
      ? fitInto(screen.getDisplayMatching(bounds).workArea, bounds)
      : { width: 1180, height: 800 },
    follow(window) {
      if (maximized) window.maximize();
      const record = (): void =>
        file.set({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
      window.on('resize', record).on('move', record).on('close', record);
    },
  };
}

/** The display that the window was on may be gone, or smaller. */
function fitInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  return {
    width,
    height,
    x: Math.max(area.x, Math.min(bounds.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(bounds.y, area.y + area.height - height)),
  };
}

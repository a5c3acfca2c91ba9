import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { dirname } from 'node:path';

let lastFolder: string | undefined;

/** Starts where the user last chose something. Left to itself, Electron starts in Downloads every time. */
export async function choosePaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const start = lastFolder ? { defaultPath: lastFolder } : {};
  const { filePaths } = await dialog.showOpenDialog(window, { ...start, ...options });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths;
}

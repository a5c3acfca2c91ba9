import { app, dialog, type BrowserWindow, type OpenDialogOptions, type SaveDialogOptions } from 'electron';
import { dirname, join } from 'node:path';

let lastFolder: string | undefined;

/** Starts where the user last chose something. Left to itself, Electron starts in Downloads every time. */
export async function choosePaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const start = lastFolder ? { defaultPath: lastFolder } : {};
  const { filePaths } = await dialog.showOpenDialog(window, { ...start, ...options });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths;
}

/** Offers `name` in Downloads. Null if the user cancels. */
export async function chooseWhereToSave(
  window: BrowserWindow,
  name: string,
  options: SaveDialogOptions,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('downloads'), name),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
    ...options,
  });
  return canceled || !filePath ? null : filePath;
}

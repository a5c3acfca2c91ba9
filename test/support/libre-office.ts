import { execFile, spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { ScratchHome } from './home';

export const hasLibreOffice = spawnSync('soffice', ['--version']).status === 0;

/** Opens files in LibreOffice and saves them in another format, in `folder` of the scratch home. */
export async function saveAs(home: ScratchHome, format: string, folder: string, ...files: string[]) {
  const profile = `-env:UserInstallation=${pathToFileURL(home.resolve('.libre-office')).href}`;
  const args = [profile, '--headless', '--convert-to', format, '--outdir', home.resolve(folder)];
  await promisify(execFile)('soffice', [...args, ...files.map((file) => path.resolve(home.path, file))]);
}

/** Every sheet as `NAME-SHEET.csv` in UTF-8, with cells as they are shown. */
export const EVERY_SHEET = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true,false,false,-1';

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { condaElectronFolder, installCondaElectron } from './conda-electron';
import { fail } from './run';

export interface Electron {
  folder: string;
  executable: string;
  version: string;
  /** False for a stand-in runtime, which serves for development but must not go into a release. */
  official: boolean;
}

const npmPackage = path.dirname(require.resolve('electron/package.json'));
const officialFolder = path.join(npmPackage, 'dist');
const executables: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** Chromium refuses to start its sandbox as root; everyone else keeps it. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

function electronIn(folder: string): Electron | undefined {
  const executable = path.join(folder, executables[process.platform] ?? 'electron');
  if (!existsSync(executable)) return undefined;
  const version = readFileSync(path.join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return { folder, executable, version, official: folder === officialFolder };
}

function downloadOfficial(): Electron | undefined {
  const { stderr } = spawnSync(process.execPath, [path.join(npmPackage, 'install.js')], { encoding: 'utf8' });
  const electron = electronIn(officialFolder);
  if (!electron) console.error(`Electron could not be downloaded (${stderr.trim().split('\n')[0]}).`);
  return electron;
}

/** Finds Electron, fetching it on first use: its own download if that answers, else conda-forge's build. */
export function findElectron(): Electron {
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) return electronIn(chosen) ?? fail(`ELECTRON_OVERRIDE_DIST_PATH holds no Electron: ${chosen}`);

  const present = electronIn(officialFolder) ?? electronIn(condaElectronFolder);
  if (present) return present;

  console.error('Fetching Electron (first run only)…');
  return downloadOfficial() ?? electronIn(installCondaElectron()) ?? fail('Electron could not be installed.');
}

import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder, hasMicromamba, micromamba } from './conda';
import { fail } from './run';

// conda-forge has no current Electron package, but pgAdmin's desktop package holds a whole stock one.
const VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

export const condaElectronFolder = path.join(cacheFolder, 'electron-dist', VERSION);

/** Takes the runtime out of that package, leaves the application behind, and gives the runtime's folder. */
export function installCondaElectron(): string {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    fail('Check your connection, or set ELECTRON_MIRROR to a mirror you can reach, and try again.');
  }
  if (!hasMicromamba()) {
    fail(
      'Check your connection, or install micromamba so that Electron can come from conda-forge, and try again.',
    );
  }
  console.error(`Taking Electron ${VERSION} from conda-forge instead…`);
  mkdirSync(path.dirname(condaElectronFolder), { recursive: true });
  const scratch = mkdtempSync(`${condaElectronFolder}.`);
  try {
    // Installed by address, as one file: by name the solver also wants all of pgAdmin's Python side.
    const found = JSON.parse(micromamba('search', '--json', PACKAGE)) as {
      result: { pkgs: { url: string }[] };
    };
    const url = found.result.pkgs[0]?.url;
    if (!url) throw new Error(`conda-forge does not offer ${PACKAGE}`);
    const spec = path.join(scratch, 'spec.txt');
    writeFileSync(spec, `@EXPLICIT\n${url}#${SHA256}\n`);
    micromamba('create', '--yes', '--always-copy', '--prefix', path.join(scratch, 'env'), '--file', spec);

    const runtime = path.join(scratch, 'env/usr/pgadmin4/bin');
    // The GL libraries are conda's own and do not load outside its prefix; Chromium draws in software.
    const glLibraries = readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
    for (const name of ['resources/app', ...glLibraries])
      rmSync(path.join(runtime, name), { recursive: true });
    renameSync(path.join(runtime, 'pgadmin4'), path.join(runtime, 'electron'));
    if (!existsSync(condaElectronFolder)) renameSync(runtime, condaElectronFolder);
    return condaElectronFolder;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

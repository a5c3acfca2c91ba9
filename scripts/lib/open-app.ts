import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { condaElectronFolder } from './conda-electron';
import { type Electron, sandboxFlags } from './electron';
import { prepareElectron } from './prepare';
import { fail, projectRoot, run } from './run';
import { fonts, virtualDisplay } from './system-packages';

const SET_USER_ID = 0o4000;

/** Where users may not make namespaces, as on Ubuntu 24.04, Chromium's sandbox needs a helper owned by root. */
function checkSandbox({ folder }: Electron) {
  if (process.platform !== 'linux' || sandboxFlags.length > 0) return;
  if (!spawnSync('unshare', ['--user', '--map-root-user', 'true']).status) return;
  const helper = path.join(folder, 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & SET_USER_ID) return;
  fail(`Electron's sandbox needs this once:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`);
}

/** Readies this machine for a person to look at the app, and gives the function that opens it until they quit. */
export function prepareToOpen(command: string) {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    prepareElectron({ ...virtualDisplay, optional: true }, fonts);
    fail(`There is no display to open Pinyon on. To use a virtual one: xvfb-run -a ${command}`);
  }
  const electron = prepareElectron(fonts);
  checkSandbox(electron);

  // conda-forge's runtime has no GL libraries, and would fill the terminal with errors looking for them.
  const flags = [...sandboxFlags, ...(electron.folder === condaElectronFolder ? ['--disable-gpu'] : [])];
  // An editor's terminal may have set this, and Electron would then start as plain Node.
  return (args: string[], env: NodeJS.ProcessEnv) =>
    run(
      electron.executable,
      [projectRoot, ...flags, ...args],
      {
        ...env,
        ELECTRON_RUN_AS_NODE: undefined,
      },
      process.cwd(),
    );
}

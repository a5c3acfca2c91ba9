import { execFile } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { findElectron } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import { test } from './as-shipped';

const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd });

const INSTALLS = {
  async 'a packed tarball'(folder: string) {
    await npm(projectRoot, 'pack', '--pack-destination', folder);
    await npm(folder, 'install', '--prefix', folder, path.join(folder, readdirSync(folder)[0]));
    return path.join(folder, 'node_modules/.bin/pinyon');
  },
  async 'the last commit, globally by its git address'(folder: string) {
    const { stdout } = await promisify(execFile)('git', ['rev-parse', 'HEAD'], { cwd: projectRoot });
    await npm(
      folder,
      'install',
      '--global',
      '--install-links',
      '--prefix',
      folder,
      `git+${pathToFileURL(projectRoot).href}#${stdout.trim()}`,
    );
    return path.join(folder, 'bin/pinyon');
  },
};

for (const [source, install] of Object.entries(INSTALLS)) {
  test(`npm gives a pinyon command from ${source}`, async ({ home, start }) => {
    test.skip(process.platform === 'win32', 'npm and its commands are batch files there.');
    test.setTimeout(600_000);
    const command = await install(home.folder('npm'));
    // Copies, since the user who starts the command may not be able to read ours.
    const ELECTRON_OVERRIDE_DIST_PATH = home.resolve('electron');
    cpSync(findElectron().folder, ELECTRON_OVERRIDE_DIST_PATH, { recursive: true, verbatimSymlinks: true });
    cpSync(process.execPath, home.resolve('bin/node'));
    cpSync(path.join(projectRoot, 'assets/window-icon.png'), home.resolve('icon.png'));
    const PATH = [home.resolve('bin'), '/usr/bin', '/bin'].join(path.delimiter);

    const { page, ask } = await start(command, ['icon.png'], { PATH, ELECTRON_OVERRIDE_DIST_PATH });
    await expect(page.getByRole('button', { name: 'Mark up icon.png' })).toBeVisible();
    await ask('What is this?');
  });
}

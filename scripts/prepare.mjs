// npm runs this before packing and in an install from git, which both need the built app. A checkout does not.
// It is plain JavaScript because in a global install from git, npm has installed none of our tools.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';

/** Without --install-links, that install ends as a link to a deleted clone, and npm reports success. */
function refuseLinkToClone() {
  const clone = realpathSync('.');
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = path.join(process.env.npm_config_global_prefix ?? '', lib, 'node_modules/pinyon');
  if (!path.basename(clone).startsWith('git-clone') || !existsSync(place) || realpathSync(place) !== clone)
    return;
  unlinkSync(place);
  console.error('To install Pinyon globally from git, add --install-links to the command.');
  process.exit(1);
}

if (process.env.npm_command !== 'ci') {
  refuseLinkToClone();
  const run = (command) => execSync(command, { stdio: 'inherit' });
  if (!existsSync('node_modules/electron-vite'))
    run('npm ci --global=false --prefix=. --include=dev --ignore-scripts');
  run('electron-vite build --logLevel warn');
}

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { cacheFolder, hasMicromamba, micromamba } from '../../scripts/lib/conda';
import { fail } from '../../scripts/lib/run';

const VERSION = '0.9.3';
const cache = path.join(cacheFolder, 'pinyon-bench');

function nodeForRival(): string {
  if (parseInt(process.versions.node) >= 22) return process.execPath;
  const prefix = path.join(cache, 'node-24');
  const node = path.join(prefix, 'bin/node');
  if (existsSync(node)) return node;
  if (!hasMicromamba())
    fail('pi-web needs Node 22 or later: use that, install micromamba, or pass --targets floor,pinyon.');
  micromamba('create', '--yes', '--prefix', prefix, 'nodejs=24');
  return node;
}

/** Installs pi-web outside the checkout on first use, and says how to start it. */
export function installRival() {
  const node = nodeForRival();
  const PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
  const prefix = path.join(cache, `pi-web-${VERSION}`);
  // npm writes the lock file last, so an interrupted install is done again.
  if (!existsSync(path.join(prefix, 'package-lock.json'))) {
    console.error(`Installing pi-web ${VERSION} in ${prefix}…`);
    execFileSync(
      'npm',
      ['install', '--prefix', prefix, '--no-audit', '--no-fund', `@agegr/pi-web@${VERSION}`],
      {
        env: { ...process.env, PATH },
        stdio: ['ignore', 'ignore', 'inherit'],
      },
    );
  }
  return { node, PATH, script: path.join(prefix, 'node_modules/@agegr/pi-web/bin/pi-web.js') };
}

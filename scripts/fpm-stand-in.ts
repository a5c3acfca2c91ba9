// Makes a deb with dpkg-deb from the arguments that electron-builder has for fpm, where fpm cannot be downloaded.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const words = process.argv.slice(2).filter((word) => !['--force', '--debug'].includes(word));
const all = (flag: string): string[] => words.filter((_, index) => words[index - 1] === flag);
const one = (flag: string): string => all(flag).join();
const mappings = words.filter((word, index) => !word.startsWith('-') && !words[index - 1]?.startsWith('-'));

const root = mkdtempSync(path.join(os.tmpdir(), 'pinyon-deb-'));
try {
  for (const mapping of mappings) {
    const split = mapping.lastIndexOf('=');
    cpSync(mapping.slice(0, split), path.join(root, mapping.slice(split + 1)), {
      recursive: true,
      verbatimSymlinks: true,
    });
  }
  const control = {
    Package: one('--name'),
    Version: one('--version'),
    Architecture: one('--architecture'),
    Maintainer: one('--maintainer'),
    'Installed-Size': Number.parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' })),
    Depends: all('-d').join(', '),
    Section: one('--category'),
    Priority: one('--deb-priority'),
    ...(one('--url').startsWith('http') && { Homepage: one('--url') }),
    Description: one('--description'),
  };
  const folder = path.join(root, 'DEBIAN');
  mkdirSync(folder);
  const lines = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`);
  writeFileSync(path.join(folder, 'control'), lines.join(''));
  for (const [script, flag] of Object.entries({ postinst: '--after-install', postrm: '--after-remove' })) {
    cpSync(one(flag), path.join(folder, script));
    chmodSync(path.join(folder, script), 0o755);
  }
  execFileSync('chmod', ['-R', 'go=u,go-w', root]);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', root, one('--package')]);
} finally {
  rmSync(root, { recursive: true, force: true });
}

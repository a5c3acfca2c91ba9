import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findElectron } from './lib/electron';
import { build } from './lib/prepare';
import { commandOf, projectRoot, runTool } from './lib/run';
import { debianPackaging, ensureSystemPackages } from './lib/system-packages';

/** Where Electron's download is out of reach, so are electron-builder's tools. Debian's make all but the AppImage. */
function targetsWithSystemTools(): string[] {
  ensureSystemPackages(debianPackaging);
  const fpm = path.join(projectRoot, 'node_modules/.cache/fpm');
  const command = [process.execPath, commandOf('jiti'), path.join(projectRoot, 'scripts/fpm-stand-in.ts')];
  mkdirSync(path.dirname(fpm), { recursive: true });
  writeFileSync(fpm, `#!/bin/sh\nexec "${command.join('" "')}" "$@"\n`, { mode: 0o755 });
  process.env.CUSTOM_FPM_PATH ??= fpm;
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= '/usr/bin/7za';
  // At its highest level, 7za takes minutes longer.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  return ['--linux', 'tar.gz', 'deb'];
}

const electron = findElectron();
const given = process.argv.slice(2);
const needsSystemTools = !electron.official && process.platform === 'linux' && !given.includes('--dir');
const targets = needsSystemTools ? targetsWithSystemTools() : [];
const args = ['--config', 'electron-builder.config.ts', '--publish', 'never', ...targets, ...given];
process.exitCode = (await build()) || (await runTool('electron-builder', args));

if (!electron.official) {
  console.warn(
    `This package runs on a stand-in Electron ${electron.version}. Try it, but do not release it.`,
  );
}

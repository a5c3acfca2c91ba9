import { findElectron } from './lib/electron';
import { build } from './lib/prepare';
import { runTool } from './lib/run';

const electron = findElectron();
const args = ['--dir', '--config', 'electron-builder.config.ts', ...process.argv.slice(2)];
process.exitCode = (await build()) || (await runTool('electron-builder', args));

if (!electron.official) {
  console.warn(
    `This package runs on a stand-in Electron ${electron.version}. Try it, but do not release it.`,
  );
}

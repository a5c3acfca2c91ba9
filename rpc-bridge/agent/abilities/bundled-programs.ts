// Node, npm, npx and ripgrep for a machine that has none. They come last on PATH, so the user's own win.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { CERTIFICATES_VARIABLE } from '../../protocol/process-service';
import { writeWholeSync } from '../../write-whole';

const IS_WINDOWS = process.platform === 'win32';

/**
 * Without `defaultApp`, argument parsers take this for a packaged Electron app and misread its arguments.
 * Without `noAsar`, npm cannot unpack a package that holds an .asar file.
 */
const PRELOAD = `process.defaultApp = true;
process.noAsar = true;
if (process.platform !== 'win32') {
  process.execPath = require('node:path').join(__dirname, 'bin', 'node');
  delete process.env.ELECTRON_RUN_AS_NODE;
}
const certificates = process.env.${CERTIFICATES_VARIABLE};
if (certificates && !process.env.NODE_EXTRA_CA_CERTS) {
  process.env.NODE_EXTRA_CA_CERTS = certificates;
  try {
    const tls = require('node:tls');
    tls.setDefaultCACertificates([...tls.getCACertificates(), require('node:fs').readFileSync(certificates)]);
  } catch (error) {
    console.error('NODE_EXTRA_CA_CERTS was not used:', error.message);
  }
}
`;

function shellScript(words: string[]): string {
  const quoted = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(' ');
  return `#!/bin/sh\nELECTRON_RUN_AS_NODE=1 NO_UPDATE_NOTIFIER=1 npm_config_update_notifier=false exec ${quoted} "$@"\n`;
}

function batchFile(words: string[]): string {
  const quoted = words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ');
  return ['@echo off', 'setlocal', 'chcp 65001 >nul', 'set ELECTRON_RUN_AS_NODE=1', `${quoted} %*`, ''].join(
    '\r\n',
  );
}

function keep(path: string, content: string): void {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== content)
    writeWholeSync(path, content, { mode: 0o755 });
}

function packagesBeside(piDir: string): string {
  return resolve(piDir, '..', '..');
}

function ripgrepFolder(piDir: string): string {
  return join(packagesBeside(piDir), '@vscode', `ripgrep-${process.platform}-${process.arch}`, 'bin');
}

/** The launchers are written at run time, since they name where the app now is. */
export function addBundledPrograms(piDir: string, folder: string): void {
  const bin = join(folder, 'bin');
  const preload = join(folder, 'preload.cjs');
  const node = [process.execPath, '-r', preload];
  const script = (name: string): string => join(packagesBeside(piDir), 'npm', 'bin', `${name}-cli.js`);
  // npm takes the folder above `node` for its global one, and expects `lib` there.
  mkdirSync(join(folder, 'lib'), { recursive: true });
  keep(preload, PRELOAD);
  for (const [name, words] of Object.entries({
    node,
    npm: [...node, script('npm')],
    npx: [...node, script('npx')],
  })) {
    keep(join(bin, name), shellScript(words));
    if (IS_WINDOWS) keep(join(bin, `${name}.cmd`), batchFile(words));
  }
  const known = process.env.PATH?.split(delimiter) ?? [];
  process.env.PATH = [...new Set([...known, bin, ripgrepFolder(piDir)])].filter(Boolean).join(delimiter);
}

import type ElectronLog from 'electron-log/node';
import { app } from 'electron';
import fs from 'node:fs/promises';
import { outlineOf } from './error-outline';
import { dataPath } from './paths';

const MOST_BYTES = 256 * 1024;
const logPath = (name: string): string => dataPath('logs', name);

let opened: typeof ElectronLog | undefined;

/** Most launches log nothing, so the library loads with the first line: at once, as a crash may follow. */
function open(): typeof ElectronLog {
  const electronLog = require('electron-log/node') as typeof ElectronLog;
  const { file, console: terminal } = electronLog.transports;
  // Otherwise it looks for a package.json near the working folder, and writes nothing if there is none.
  file.setAppName(app.name);
  file.resolvePathFn = () => logPath('main.log');
  // A full file becomes main.old.log, in place of the one before it.
  file.maxSize = MOST_BYTES;
  file.writeOptions = { ...file.writeOptions, mode: 0o600 };
  terminal.level = false;
  return electronLog;
}

/** The log is safe to post because nothing in it comes from a user, a model, a file or a server. */
export const log = {
  /** Takes Pinyon's own words only. */
  warn: (ownWords: string): void => (opened ??= open()).warn(ownWords),
  error: (error: unknown): void => {
    (opened ??= open()).error(outlineOf(error));
    if (!app.isPackaged) console.error(error);
  },
};

export async function lastLogLines(count: number): Promise<string[]> {
  const texts = await Promise.all(
    ['main.old.log', 'main.log'].map((name) => fs.readFile(logPath(name), 'utf8').catch(() => '')),
  );
  return texts.join('\n').split(/\r?\n/).filter(Boolean).slice(-count);
}

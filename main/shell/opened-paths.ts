import { app } from 'electron';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const waiting: string[] = [];
let onArrival = (): void => {};

/** What "Open with" or a terminal gave a process. Linux desktops pass `file:` addresses. */
function pathsIn(argv: string[], cwd: string): string[] {
  const words = argv.slice(1).filter((word) => word && !word.startsWith('-'));
  // A bare Electron is first told which app to run.
  return words
    .slice(process.defaultApp ? 1 : 0)
    .map((word) => (word.startsWith('file:///') ? fileURLToPath(word) : path.resolve(cwd, word)));
}

function receive(paths: string[]): void {
  waiting.push(...paths);
  if (paths.length > 0) onArrival();
}

/** False if Pinyon is running already, in which case that one is handed what this one was to open. */
export function becomeTheOnlyInstance(): boolean {
  receive(pathsIn(process.argv, '.'));
  // Not by the lock's `additionalData`: on Linux a Chinese name in it makes the second process kill the first.
  app.on('second-instance', (_, argv, cwd) => receive(pathsIn(argv, cwd)));
  // macOS tells of each file apart, and may do so before the app is ready.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive([file]);
  });
  return app.requestSingleInstanceLock();
}

export function onPathsOpened(listener: () => void): void {
  onArrival = listener;
}

export function takeOpenedPaths(): string[] {
  return waiting.splice(0);
}

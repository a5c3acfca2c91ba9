import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** On Windows, Git Bash and Pi take `/c/Users` for `C:/Users`. */
export function withDrive(path: string, platform = process.platform): string {
  if (platform !== 'win32' || path.includes('\\')) return path;
  return path.replace(
    /^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/|$)/i,
    (_, drive: string) => `${drive.toUpperCase()}:/`,
  );
}

/** Where Pi takes a path from the model to lead. */
export function locationOf(path: string, cwd: string, home: string): string {
  if (path.startsWith('file://')) return resolve(fileURLToPath(path));
  const isAtHome = (process.platform === 'win32' ? /^~([/\\]|$)/ : /^~(\/|$)/).test(path);
  return resolve(cwd, isAtHome ? join(home, path.slice(1)) : withDrive(path));
}

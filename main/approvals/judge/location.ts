import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where Pi takes a path from the model to lead. On Windows that may be in Git Bash's spelling. */
export function locationOf(path: string, cwd: string, home: string): string {
  if (path.startsWith('file://')) return resolve(fileURLToPath(path));
  if (process.platform !== 'win32')
    return resolve(cwd, /^~(\/|$)/.test(path) ? join(home, path.slice(1)) : path);
  // With a backslash in it, Pi takes no letter for a drive.
  const withDrive = path.includes('\\')
    ? path
    : path.replace(/^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/|$)/i, '$1:/');
  return resolve(cwd, /^~([/\\]|$)/.test(path) ? join(home, path.slice(1)) : withDrive);
}

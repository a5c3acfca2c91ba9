import { basename, parse } from 'node:path';
import type { FoundFile } from '../../preload/contract/files';
import { lookalikes } from '../approvals/judge/look-ups';
import { statOf } from '../common/disk';
import { locationOf } from '../common/tool-path';

/** The file that Pi's own tools would open for this path, since a model goes on spelling it as they let it. */
export async function findMention(mention: string, cwd: string, home: string): Promise<FoundFile | null> {
  const written = locationOf(mention, cwd, home);
  // On Windows, merely looking at another computer's share would send it the user's credentials.
  if (written.startsWith('\\\\') && parse(written).root !== parse(cwd).root) return null;
  // Most mentions are code that names no file, and are not worth a listing of the folder.
  const [path] = /[^!-~]|'/.test(mention) ? await lookalikes(written) : [written];
  const stats = path ? await statOf(path) : null;
  if (!path || !stats) return null;
  return {
    path,
    name: basename(path),
    isFolder: stats.isDirectory(),
    bytes: stats.size,
    modified: stats.mtimeMs,
  };
}

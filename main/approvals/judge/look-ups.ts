import { closeSync, openSync, readSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { entriesOf, entryAt, under } from '../../common/disk';

/** How many names one walk or wildcard may visit. Past that, the answer is to ask. */
export const MOST_ENTRIES = 50_000;
/** A Keynote presentation shares its ending with private keys, but is a zip archive or a folder. */
export function isKeynote(path: string): boolean {
  if (!/\.key$/i.test(path)) return false;
  let file: number | undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return stats.isDirectory();
    const start = Buffer.alloc(4);
    readSync((file = openSync(path, 'r')), start);
    return start.toString('latin1') === 'PK\u0003\u0004';
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function folded(name: string): string {
  return name.normalize('NFD').replaceAll(/\s/g, ' ').replaceAll('’', "'");
}

/** Given a name that is missing, Pi opens one that differs only in its spaces, accents or apostrophes. */
export async function lookalikes(path: string): Promise<string[]> {
  if (dirname(path) === path || (await entryAt(path))) return [path];
  const wanted = folded(basename(path));
  const found: string[] = [];
  for (const parent of await lookalikes(dirname(path))) {
    for (const { name } of await entriesOf(parent))
      if (folded(name) === wanted) found.push(join(parent, name));
  }
  return found;
}

interface Found {
  path: string;
  entry: Dirent;
}

/** Everything below a folder, nearest first, without following links. */
export async function walk(
  root: string,
  skips: (entry: Dirent, depth: number) => boolean = () => false,
): Promise<{ found: Found[]; complete: boolean }> {
  const found: Found[] = [];
  const folders = [{ folder: root, depth: 1 }];
  let visited = 0;
  for (const { folder, depth } of folders) {
    for (const entry of await entriesOf(folder)) {
      if (++visited > MOST_ENTRIES) return { found, complete: false };
      if (skips(entry, depth)) continue;
      const path = under(folder, entry.name);
      found.push({ path, entry });
      if (entry.isDirectory()) folders.push({ folder: path, depth: depth + 1 });
    }
  }
  return { found, complete: true };
}

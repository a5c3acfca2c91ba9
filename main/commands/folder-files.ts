import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** A home folder holds millions; the nearest ones are those that people mean. */
const MOST_ENTRIES = 20_000;
const SKIPPED_FOLDERS = new Set(['node_modules', '__pycache__']);

/** Paths under `root`, nearest first, written with `/`. A folder ends with one. Links are not followed. */
export async function listFolder(root: string): Promise<string[]> {
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    // A folder that cannot be read has nothing to offer.
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path = `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`;
      if (paths.push(path) >= MOST_ENTRIES) return paths;
      if (entry.isDirectory() && !entry.name.startsWith('.') && !SKIPPED_FOLDERS.has(entry.name)) {
        folders.push(path);
      }
    }
  }
  return paths;
}

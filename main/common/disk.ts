import type { Dirent, Stats } from 'node:fs';
import { lstat, readdir, readlink, realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { withDrive } from './tool-path';

const MOST_LINKS = 40;

export function statOf(path: string): Promise<Stats | null> {
  return stat(path).catch(() => null);
}

/** Zero for what is not there. */
export async function changedAt(path: string): Promise<number> {
  return (await statOf(path))?.mtimeMs ?? 0;
}

export function entryAt(path: string): Promise<Stats | null> {
  return lstat(path).catch(() => null);
}

export function entriesOf(folder: string): Promise<Dirent[]> {
  return readdir(folder, { withFileTypes: true }).catch(() => []);
}

/** Unlike `resolve`, this keeps `..`, which the system follows from a link's target. */
export function under(folder: string, path: string): string {
  return isAbsolute(path) ? withDrive(path) : `${folder}${sep}${path}`;
}

export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Where a path really leads, also when it does not exist yet or ends in a link to nothing. */
export async function realLocation(path: string, linksLeft = MOST_LINKS): Promise<string> {
  const real = await realpath(path).catch(() => null);
  if (real !== null || dirname(path) === path) return real ?? path;
  const parent = await realLocation(dirname(path), linksLeft);
  const here = join(parent, basename(path));
  const target = linksLeft > 0 ? await readlink(here).catch(() => null) : null;
  return target === null ? here : realLocation(under(parent, target), linksLeft - 1);
}

/** Where a link itself lies, whatever it leads to. */
export async function locationOfLink(path: string): Promise<string> {
  return join(await realLocation(dirname(path)), basename(path));
}

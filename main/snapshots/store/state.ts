import { realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import type { FileState, Versions } from '../../../preload/contract/changes';
import { contains } from '../../common/disk';

export interface Change extends Versions {
  path: string;
  /** Someone else may have made it. */
  uncertain?: boolean;
}

/** Every path that was looked at. */
export type Snapshot = Map<string, FileState>;

export function sameContent(a: FileState, b: FileState): boolean {
  if (a?.kind === 'file') return b?.kind === 'file' && a.hash === b.hash;
  if (a?.kind === 'link') return b?.kind === 'link' && a.target === b.target;
  if (a?.kind === 'uncovered') return b?.kind === 'uncovered' && a.stamp === b.stamp;
  return a?.kind === b?.kind;
}

export function modeOf(state: FileState): number | undefined {
  return state && 'mode' in state ? state.mode : undefined;
}

export function same(a: FileState, b: FileState): boolean {
  return sameContent(a, b) && modeOf(a) === modeOf(b);
}

export function reversed(change: Change): Change {
  return { ...change, before: change.after, after: change.before };
}

export function* ancestorsOf(path: string): Generator<string> {
  for (let at = path; dirname(at) !== at; at = dirname(at)) yield dirname(at);
}

export function isAtOrUnder(roots: ReadonlySet<string>, path: string): boolean {
  return roots.has(path) || ancestorsOf(path).some((folder) => roots.has(folder));
}

/** Undefined for a path of which the snapshot knows nothing, as in a folder that was not read. */
export function stateIn(snapshot: Snapshot, path: string): FileState | undefined {
  const state = snapshot.get(path);
  if (state !== undefined) return state;
  for (const folder of ancestorsOf(path)) {
    const above = snapshot.get(folder);
    if (above === undefined) continue;
    return above?.kind === 'uncovered' || (above?.kind === 'folder' && above.unread) ? undefined : null;
  }
  return undefined;
}

/** Whether the path exists with no link anywhere on the way to it. */
export function isReal(path: string): boolean {
  try {
    return realpathSync.native(path) === path;
  } catch {
    return false;
  }
}

export function nameIn(folder: string, path: string): string {
  if (path === folder || !contains(folder, path)) return path;
  return path.slice(folder.length + (folder.endsWith(sep) ? 0 : 1)).replaceAll(sep, '/');
}

/** Drops each folder that has something else of the list inside it, since that tells the same. */
export function withoutImpliedFolders<Item extends Change>(items: Item[]): Item[] {
  const parents = new Set(items.map(({ path }) => dirname(path)));
  return items.filter(
    ({ path, before, after }) =>
      !parents.has(path) || (before && after) || (before ?? after)?.kind !== 'folder',
  );
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

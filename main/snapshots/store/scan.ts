import { readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { RECORD_LIMITS } from '../../../preload/contract/change-rules';
import type { FileState, Gap } from '../../../preload/contract/changes';
import { contains } from '../../common/disk';
import { setOf } from '../../common/text';
import { statsAt, type Reader } from './reader';
import { isReal, stateIn, type Snapshot } from './state';

const SKIPPED_FOLDERS = setOf(`
  .hg .svn node_modules bower_components .pnpm-store __pycache__ .venv .tox .mypy_cache .pytest_cache .ruff_cache
  .cache .parcel-cache .turbo .next .nuxt .gradle .Trash .Trashes $RECYCLE.BIN`);
/** By these a Python environment or a cache is known, whatever its name. */
const MARKS_OF_SKIPPED = setOf('pyvenv.cfg CACHEDIR.TAG');
const IN_GIT = /[/\\]\.git([/\\]|$)/i;

export interface Bounds {
  home: string;
  /** Left out of every walk. */
  ignored: ReadonlySet<string>;
}

function namesIn(folder: string, { home, ignored }: Bounds, room: number, isRoot: boolean): string[] | Gap {
  if (contains(folder, home) || dirname(folder) === folder) return 'too-wide';
  if (ignored.has(folder) || SKIPPED_FOLDERS.has(basename(folder))) return 'skipped';
  if (room <= 0) return 'too-many';
  try {
    const names = readdirSync(folder);
    if (!isRoot && names.some((name) => MARKS_OF_SKIPPED.has(name))) return 'skipped';
    return names.length > room ? 'too-many' : names;
  } catch {
    return 'unreadable';
  }
}

function gitAt(path: string): FileState {
  return statsAt(path) && { kind: 'uncovered', gap: 'skipped', stamp: '' };
}

/** All at and under the roots, following no link. Earlier roots and shallower files get the room first. */
export async function scan(reader: Reader, roots: Iterable<string>, bounds: Bounds): Promise<Snapshot> {
  const snapshot: Snapshot = new Map();
  for (const root of roots) {
    if (stateIn(snapshot, root) !== undefined) continue;
    if (!isReal(dirname(root))) {
      snapshot.set(root, statsAt(root) === 'unreadable' ? await reader.stateAt(root) : null);
      continue;
    }
    if (IN_GIT.test(root)) {
      snapshot.set(root, gitAt(root));
      continue;
    }
    reader.contents.recall(root);
    const paths = [root];
    let counted = snapshot.size + 1;
    for (const path of paths) {
      if (reader.isDueToPause) await reader.pause();
      const found = reader.stateAt(path);
      const state = found instanceof Promise ? await found : found;
      snapshot.set(path, state);
      if (state?.kind !== 'folder') continue;
      const names = namesIn(path, bounds, RECORD_LIMITS.files - counted, path === root);
      if (typeof names === 'string') {
        state.unread = names;
        continue;
      }
      counted += names.length;
      for (const name of names) {
        const child = path + sep + name;
        if (name.length === 4 && IN_GIT.test(child)) snapshot.set(child, gitAt(child));
        else if (!snapshot.has(child) && !bounds.ignored.has(child)) paths.push(child);
      }
    }
  }
  reader.save();
  return snapshot;
}

export function gapIn(state: FileState): Gap | undefined {
  if (state?.kind === 'folder') return state.unread;
  return state?.kind === 'uncovered' ? state.gap : undefined;
}

import type { Step, Versions } from './changes';
import type { OutlineEntry } from './transcript';

const GIGABYTE = 1e9;

export const RECORD_LIMITS = {
  fileBytes: 4 * GIGABYTE,
  files: 250_000,
  /** For all that is stored, and never more than half of the room that the disk would have without it. */
  storeBytes: 200 * GIGABYTE,
  /** For content that no recorded folder holds any longer. */
  historyBytes: 10 * GIGABYTE,
  days: 90,
};

/** Each file that appears with the very content of one that goes, and that one. */
export function renamesIn<Change extends Versions>(changes: Change[]): Map<Change, Change> {
  const hashOf = ({ before, after }: Change): string | undefined => {
    const state = before ?? after;
    return state?.kind === 'file' && state.size > 0 ? state.hash : undefined;
  };
  const gone = Map.groupBy(changes.filter((change) => !change.after && hashOf(change)).reverse(), hashOf);
  const renames = new Map<Change, Change>();
  for (const change of changes) {
    const source = change.before ? undefined : gone.get(hashOf(change))?.pop();
    if (source) renames.set(change, source);
  }
  return renames;
}

/** Records hang on an entry by its id and time, which a fork or clone keeps. */
export function anchorOf({ id, time }: Pick<OutlineEntry, 'id' | 'time'>): string {
  return `${id}:${time}`;
}

/** Of the entries that can have records: answers that call tools, and the markers of restores. */
export function anchorsOf(entries: readonly OutlineEntry[]): string[] {
  return entries.filter(({ calls, marksFiles }) => calls ?? marksFiles).map(anchorOf);
}

/** What to take back and what to do again to get from the end of one path to the end of another. */
export function routeBetween(
  from: readonly OutlineEntry[],
  to: readonly OutlineEntry[],
): { back: string[]; forward: string[] } {
  let shared = 0;
  while (shared < from.length && from[shared]?.id === to[shared]?.id) shared++;
  return { back: anchorsOf(from.slice(shared)), forward: anchorsOf(to.slice(shared)) };
}

/** A turn's own files are meant, not those that an earlier visit left in place after it. */
export function beforeLeftFiles(path: OutlineEntry[], steps: readonly Step[]): OutlineEntry[] {
  const left = new Set(steps.filter(({ kind }) => kind === 'left').map(({ anchor }) => anchor));
  const lastShown = path.findLastIndex(({ kind }) => kind !== 'hidden');
  const end = path.findIndex((entry, index) => index > lastShown && left.has(anchorOf(entry)));
  return end < 0 ? path : path.slice(0, end);
}

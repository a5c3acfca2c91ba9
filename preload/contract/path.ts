import type { OutlineEntry } from './transcript';

/** The entries from a root down to `leafId`, or down to the file's own leaf. */
export function pathTo<Entry extends Pick<OutlineEntry, 'id' | 'parentId'>>(
  entries: Entry[],
  leafId = entries.at(-1)?.id,
): Entry[] {
  const path: Entry[] = [];
  let wanted = leafId ?? null;
  // A parent always stands before its child, so one pass backwards finds them all.
  for (let index = entries.length - 1; index >= 0 && wanted !== null; index--) {
    const entry = entries[index];
    if (entry?.id !== wanted) continue;
    path.push(entry);
    wanted = entry.parentId;
  }
  return path.reverse();
}

/** The end of the most recently used branch that passes through an entry. */
export function latestLeafUnder(entries: OutlineEntry[], entryId: string): string {
  const descendants = new Set([entryId]);
  let latest = entryId;
  for (const { id, parentId } of entries) {
    if (parentId === null || !descendants.has(parentId)) continue;
    descendants.add(id);
    latest = id;
  }
  return latest;
}

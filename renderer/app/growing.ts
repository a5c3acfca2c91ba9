import { pathTo } from '../../preload/contract/path';
import type { OutlineEntry } from '../../preload/contract/transcript';

/**
 * Something known of an outline, worked out once however many views ask. When the outline has only gone on
 * from its last entry, `further` takes in what was added; it may decline with undefined.
 */
export function growing<Value>(
  whole: (entries: OutlineEntry[]) => Value,
  further: (value: Value, added: OutlineEntry[]) => Value | undefined,
): (entries: OutlineEntry[]) => Value {
  // An outline keeps its entries as it grows, so the first stands for all its states and goes with them.
  const known = new WeakMap<OutlineEntry, { count: number; last?: OutlineEntry; value: Value }>();
  return (entries) => {
    const [first] = entries;
    if (!first) return whole(entries);
    const before = known.get(first);
    let value: Value | undefined;
    if (before && entries[before.count - 1] === before.last) {
      const added = entries.slice(before.count);
      if (added.length === 0) return before.value;
      if (added.every(({ parentId }, at) => parentId === (added[at - 1] ?? before.last)?.id))
        value = further(before.value, added);
    }
    value ??= whole(entries);
    known.set(first, { count: entries.length, last: entries.at(-1), value });
    return value;
  };
}

/** The entries from a root down to where Pi stands. */
export const currentPath = growing(pathTo<OutlineEntry>, (path, added) => path.concat(added));

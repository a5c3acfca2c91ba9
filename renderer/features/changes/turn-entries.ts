import type { OutlineEntry } from '../../../preload/contract/transcript';
import type { Turn } from '../map/tree/turns';

/** A turn from its question on, which the map splits where it forks or was compacted. */
export function wholeTurn(last: Turn | undefined): OutlineEntry[] {
  const parts: Turn[] = [];
  for (let turn = last ?? null; turn; turn = turn.parent) {
    parts.unshift(turn);
    if (turn.kind === 'question') break;
  }
  return parts.flatMap(({ entries }) => entries);
}

/** A path, cut before each question. */
export function turnsAlong(path: readonly OutlineEntry[]): OutlineEntry[][] {
  const turns: OutlineEntry[][] = [];
  for (const entry of path.filter(({ kind }) => kind !== 'hidden')) {
    if (entry.kind === 'user' || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(entry);
  }
  return turns;
}

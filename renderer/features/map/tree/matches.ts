import type { Turn, TurnTree } from './turns';

export const FILTERS = {
  labelled: (turn: Turn) => turn.label !== undefined,
  pictures: (turn: Turn) => turn.pictures > 0,
  files: (turn: Turn) => turn.files.length > 0,
  errors: hasError,
};

export type Filter = keyof typeof FILTERS;

/** The answer failed, or one of its steps did. */
export function hasError({ failed, entries }: Turn): boolean {
  return failed || entries.some(({ kind, ending }) => kind === 'tool-result' && ending === 'error');
}

/**
 * The turns that pass every filter and hold the query, oldest first; null when nothing is asked.
 * `foundIds` are the entries whose full text holds it, since the outline has only how each starts.
 */
export function matchTurns(
  tree: TurnTree,
  query: string,
  foundIds: readonly string[],
  filters: readonly Filter[],
): Turn[] | null {
  if (!query && filters.length === 0) return null;
  const found = new Set(foundIds.map((id) => tree.turnOf.get(id)));
  const wanted = query.toLowerCase();
  const holdsQuery = (turn: Turn): boolean =>
    found.has(turn) ||
    [turn.question, turn.answer, turn.label?.text, ...turn.files].some((text) =>
      text?.toLowerCase().includes(wanted),
    );
  return tree.turns.filter(
    (turn) => filters.every((name) => FILTERS[name](turn)) && (!query || holdsQuery(turn)),
  );
}

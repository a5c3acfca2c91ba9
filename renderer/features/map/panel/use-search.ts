import { useEffect, useMemo, useState } from 'react';
import { mapLibraryApi } from '../map-store';
import { matchTurns, type Filter } from '../tree/matches';
import type { Turn, TurnTree } from '../tree/turns';

const TYPING_PAUSE_MS = 120;

export interface Search {
  query: string;
  filters: Filter[];
}

/** Matches in the outline show at once; those deeper in the text follow from the library. */
export function useMatches(
  file: string,
  tree: TurnTree,
  { query: typed, filters }: Search,
): { matches: Turn[] | null; isComplete: boolean } {
  const query = typed.trim();
  const [found, setFound] = useState({ query: '', ids: new Array<string>() });
  useEffect(() => {
    if (!query) return undefined;
    let wanted = true;
    const find = async (): Promise<void> => {
      let ids: string[] = [];
      try {
        ids = await mapLibraryApi.find({ file, query });
      } finally {
        if (wanted) setFound({ query, ids });
      }
    };
    const timer = setTimeout(() => void find(), TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [file, query, tree]);
  const matches = useMemo(
    () => matchTurns(tree, query, found.query === query ? found.ids : [], filters),
    [tree, query, found, filters],
  );
  return { matches, isComplete: !query || found.query === query };
}

import { useState } from 'react';
import { layOut, type Layout } from '../tree/layout';
import type { Turn, TurnTree } from '../tree/turns';

interface Arrangement {
  layout: Layout;
  opened: ReadonlySet<string>;
}

interface MapLayout {
  layout: Layout;
  /** Takes these turns out of their segments. */
  open: (turns: readonly Turn[]) => void;
  /** Absent until something has been opened. */
  foldAgain?: () => void;
}

/** Each layout is made from the one on screen, which is what keeps nodes in their places. */
export function useMapLayout(tree: TurnTree, selectedId: string | null): MapLayout {
  const afresh = (): Arrangement => ({
    layout: layOut(tree, new Set(selectedId ? [selectedId] : []), null),
    opened: new Set(),
  });
  const [state, setState] = useState(afresh);
  const reopened = (from: Arrangement, ids: string[]): Arrangement => {
    const opened = new Set([...from.opened, ...ids]);
    return { opened, layout: layOut(tree, opened, from.layout) };
  };
  let shown = state.layout.tree === tree ? state : reopened(state, []);
  if (selectedId && shown.layout.nodeOf.get(selectedId)?.folded) shown = reopened(shown, [selectedId]);
  if (shown !== state) setState(shown);
  return {
    layout: shown.layout,
    open: (turns) =>
      setState(
        reopened(
          shown,
          turns.map(({ id }) => id),
        ),
      ),
    foldAgain: shown.opened.size > 0 ? () => setState(afresh) : undefined,
  };
}

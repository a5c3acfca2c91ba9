import type { Turn, TurnTree } from './turns';

/** One thing in the picture: a turn, or a stretch of turns folded into one segment. */
export interface MapNode {
  /** The id of its first turn, so a segment keeps its identity when it opens. */
  id: string;
  turn: Turn;
  /** All of its turns, when it is a segment. */
  folded: Turn[] | null;
  parent: MapNode | null;
  children: MapNode[];
  row: number;
  /** Its place in reading order. */
  order: number;
  /** Set by the layout. */
  lane: number;
}

/** A shorter stretch takes hardly more room than its segment would. */
const SHORTEST_FOLD = 4;
/** A chat this short is easier to take in whole. */
const NEVER_FOLDED = 8;

function isLandmark(tree: TurnTree, turn: Turn): boolean {
  return (
    turn.children.length !== 1 ||
    turn.label !== undefined ||
    turn.kind === 'compaction' ||
    turn.kind === 'branch-summary' ||
    turn === tree.current
  );
}

/** The nodes to draw, each before its children and after all of its elder siblings' offspring. */
export function foldTurns(tree: TurnTree, isOpen: (turn: Turn) => boolean): MapNode[] {
  const foldable = (turn: Turn): boolean =>
    tree.turns.length > NEVER_FOLDED && !isLandmark(tree, turn) && !isOpen(turn);
  const nodes: MapNode[] = [];
  const pending = tree.roots.map((turn): [Turn, MapNode | null] => [turn, null]).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [turn, parent] = next;
    const stretch: Turn[] = [];
    for (let at: Turn | undefined = turn; at && foldable(at); at = at.children[0]) stretch.push(at);
    const folded = stretch.length >= SHORTEST_FOLD ? stretch : null;
    const row = parent ? parent.row + 1 : 0;
    const node: MapNode = {
      id: turn.id,
      turn,
      folded,
      parent,
      children: [],
      row,
      order: nodes.length,
      lane: 0,
    };
    nodes.push(node);
    parent?.children.push(node);
    for (const child of (folded?.at(-1) ?? turn).children.toReversed()) pending.push([child, node]);
  }
  return nodes;
}

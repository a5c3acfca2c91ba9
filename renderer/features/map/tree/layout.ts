import { foldTurns, type MapNode } from './fold';
import type { Turn, TurnTree } from './turns';

/** Nodes on a grid: time runs down the rows, and branches stand side by side in lanes. */
export interface Layout {
  tree: TurnTree;
  nodes: MapNode[];
  roots: MapNode[];
  /** For every turn's id, the node that shows it or has it folded. */
  nodeOf: Map<string, MapNode>;
  /** Each from left to right. */
  rows: MapNode[][];
  firstLane: number;
  lastLane: number;
}

/** Where every root hangs from. */
export const START = { lane: 0, row: -1 };

/** How far the talk goes on below each turn. Other chats never count as the main line. */
function reaches(tree: TurnTree): Map<Turn, number> {
  const reach = new Map<Turn, number>();
  for (const turn of tree.turns.toReversed()) {
    const own = reach.get(turn) ?? (turn.kind === 'chat' ? -1 : turn.depth);
    reach.set(turn, own);
    if (turn.parent) reach.set(turn.parent, Math.max(own, reach.get(turn.parent) ?? turn.parent.depth));
  }
  return reach;
}

/**
 * At each fork the current path goes straight on, or else the longest branch, unless one on screen already
 * does. The others take the nearest lane that is clear for their whole length. Later forks are placed
 * first, so earlier ones pass outside them and no lines cross.
 */
function placeAfresh(tree: TurnTree, roots: MapNode[], previous: Layout | null): void {
  const reach = reaches(tree);
  const wentStraight = (node: MapNode): boolean => {
    const before = previous?.nodeOf.get(node.id);
    return before !== undefined && before.lane === (before.parent ?? START).lane;
  };
  const rank = (node: MapNode): number => {
    if (wentStraight(node)) return Infinity;
    return tree.path.has(node.turn) ? tree.turns.length : (reach.get(node.turn) ?? 0);
  };
  const pending: MapNode[] = [];
  const chooseStraight = (siblings: MapNode[]): MapNode | undefined => {
    if (siblings.length < 2) return siblings[0];
    const straight = siblings.reduce((best, node) => (rank(node) > rank(best) ? node : best));
    for (const node of siblings.toReversed()) if (node !== straight) pending.push(node);
    return straight;
  };

  const firstClearLane: number[] = [];
  for (let head = chooseStraight(roots); head; head = pending.pop()) {
    const line: MapNode[] = [];
    for (let node: MapNode | undefined = head; node; node = chooseStraight(node.children)) line.push(node);
    const lane = line.reduce((least, { row }) => Math.max(least, firstClearLane[row] ?? 0), 0);
    for (const node of line) {
      node.lane = lane;
      firstClearLane[node.row] = lane + 1;
    }
  }
}

/** The free lane beside the parent's whose line meets the fewest others, and the nearer of two such. */
function freeLane(node: MapNode, row: MapNode[]): number {
  const from = (node.parent ?? START).lane;
  const taken = new Set(row.map(({ lane }) => lane));
  let [left, right] = [from, from];
  while (taken.has(left)) left--;
  while (taken.has(right)) right++;
  const cost = (lane: number): number => {
    const met = row.filter((other) => {
      const ends = [other.lane, (other.parent ?? START).lane];
      const apart = Math.max(...ends) < Math.min(from, lane) || Math.min(...ends) > Math.max(from, lane);
      return other.parent !== node.parent && !apart;
    });
    // Siblings read from left to right, so the left is only for getting out of a crossing.
    return met.length * 2 + (lane < from ? 1 : 0);
  };
  return cost(left) < cost(right) ? left : right;
}

function placeAround(nodes: MapNode[], previous: Layout): void {
  const rows: MapNode[][] = [];
  const added: MapNode[] = [];
  for (const node of nodes) {
    const before = previous.nodeOf.get(node.id);
    if (!before) added.push(node);
    else (rows[node.row] ??= []).push(Object.assign(node, { lane: before.lane }));
  }
  for (const node of added) {
    const row = (rows[node.row] ??= []);
    node.lane = freeLane(node, row);
    row.push(node);
  }
}

/**
 * Folds and places a tree. Given the layout on screen, whatever it shows stays shown, and as long as no
 * segment opens, every node stays exactly where it is while new ones take free places.
 */
export function layOut(tree: TurnTree, opened: ReadonlySet<string>, previous: Layout | null): Layout {
  // These help the eye, but not enough to open a segment that is already on screen.
  const givesBearings = (turn: Turn): boolean =>
    turn.parent?.children.length !== 1 || turn === tree.current?.parent;
  const stays = (turn: Turn): boolean =>
    previous ? !previous.nodeOf.get(turn.id)?.folded : givesBearings(turn);
  const nodes = foldTurns(tree, (turn) => opened.has(turn.id) || stays(turn));
  const roots = nodes.filter(({ parent }) => !parent);
  const nodeOf = new Map<string, MapNode>();
  for (const node of nodes) for (const { id } of node.folded ?? [node.turn]) nodeOf.set(id, node);

  const onlyGrew = previous?.nodes.every(({ id, row, folded }) => {
    const now = nodeOf.get(id);
    return now?.id === id && now.row === row && now.folded?.length === folded?.length;
  });
  if (previous && onlyGrew) placeAround(nodes, previous);
  else placeAfresh(tree, roots, previous);

  const layout: Layout = { tree, nodes, roots, nodeOf, rows: [], firstLane: 0, lastLane: 0 };
  for (const node of nodes) {
    (layout.rows[node.row] ??= []).push(node);
    layout.firstLane = Math.min(layout.firstLane, node.lane);
    layout.lastLane = Math.max(layout.lastLane, node.lane);
  }
  for (const row of layout.rows) row.sort((a, b) => a.lane - b.lane);
  return layout;
}

export function currentNode({ tree, nodeOf }: Layout): MapNode | undefined {
  return tree.current ? nodeOf.get(tree.current.id) : undefined;
}

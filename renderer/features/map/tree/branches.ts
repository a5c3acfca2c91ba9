import type { ModelRef } from '../../../../preload/contract/transcript';
import { pathTo, type Turn, type TurnTree } from './turns';

function ownTurns(turns: Turn[]): Turn[] {
  return turns.filter(({ kind }) => kind !== 'chat');
}

/** The versions of a turn that the pager moves between, oldest first. */
export function siblingsOf(tree: TurnTree, turn: Turn): Turn[] {
  return ownTurns(turn.parent?.children ?? tree.roots);
}

export function tipsOf(tree: TurnTree): Turn[] {
  return ownTurns(tree.turns).filter(({ children }) => ownTurns(children).length === 0);
}

/** Where the talk below a turn last went on. */
export function latestTip(tree: TurnTree, from: Turn): Turn {
  const below = new Set([from]);
  let latest = from;
  for (const turn of ownTurns(tree.turns)) {
    if (!turn.parent || !below.has(turn.parent)) continue;
    below.add(turn);
    latest = turn;
  }
  return latest;
}

/** The turn whose question this one answers, looking past compactions and forks inside an answer. */
export function askingTurn(turn: Turn): Turn | null {
  let at: Turn | null = turn;
  while (at?.kind === 'answer' || at?.kind === 'compaction') at = at.parent;
  return at?.kind === 'question' ? at : null;
}

/** The first turn after the last fork above a tip, which is what tells its branch from the others. */
export function branchStart(tip: Turn): Turn {
  let start = tip;
  while (start.parent && ownTurns(start.parent.children).length === 1) start = start.parent;
  return start;
}

export interface Side {
  turns: Turn[];
  models: ModelRef[];
  cost: number;
  files: string[];
}

function sideOf(turns: Turn[]): Side {
  const models = new Map(turns.flatMap(({ model }) => (model ? [[model.id, model] as const] : [])));
  return {
    turns,
    models: [...models.values()],
    cost: turns.reduce((sum, { cost }) => sum + cost, 0),
    files: [...new Set(turns.flatMap(({ files }) => files))],
  };
}

/** Two branches from where they part: the last turn they share, and what each has after it. */
export function compareBranches(a: Turn, b: Turn): { shared: Turn | null; sides: [Side, Side] } {
  const [left, right] = [pathTo(a), pathTo(b)];
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  return { shared: left[same - 1] ?? null, sides: [sideOf(left.slice(same)), sideOf(right.slice(same))] };
}

/** The tip to hold against a branch when the user has named only that one: where Pi is, or else the nearest. */
export function rivalOf(tree: TurnTree, tip: Turn): Turn | null {
  const current = tree.current && latestTip(tree, tree.current);
  if (current && current !== tip) return current;
  const start = branchStart(tip);
  const other = siblingsOf(tree, start).findLast((turn) => turn !== start);
  return other ? latestTip(tree, other) : null;
}

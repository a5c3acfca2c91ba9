import { anchorOf } from '../../../../preload/contract/change-rules';
import type { Relative } from '../../../../preload/contract/map';
import type { ModelRef, OutlineEntry } from '../../../../preload/contract/transcript';

/** `answer` is work that no question opens: what follows a compaction, or a fork in the middle of a turn. */
type TurnKind = 'question' | 'command' | 'answer' | 'compaction' | 'branch-summary' | 'chat';

export interface Turn {
  /** The id of its first entry. */
  id: string;
  kind: TurnKind;
  parent: Turn | null;
  /** Oldest first. */
  children: Turn[];
  depth: number;
  entries: OutlineEntry[];
  /** The entry to stand on to keep all of this turn, with the settings and edits written after it. */
  endId: string;
  question: string;
  answer: string;
  pictures: number;
  steps: number;
  files: string[];
  cost: number;
  model?: ModelRef;
  failed: boolean;
  label?: { targetId: string; text: string };
  /** 2 for the first "Try again" of a question, and so on. */
  attempt: number;
  relative?: Relative;
}

export interface TurnTree {
  /** A parent comes before its children. */
  turns: Turn[];
  roots: Turn[];
  /** For every entry; a hidden one belongs to the turn above it. */
  turnOf: Map<string, Turn>;
  /** Null when Pi stands before the first message. */
  current: Turn | null;
  /** The last shown entry that Pi has, which may lie inside the current turn. */
  currentEntryId: string | null;
  path: Set<Turn>;
}

const OPENERS: Partial<Record<OutlineEntry['kind'], TurnKind>> = {
  user: 'question',
  command: 'command',
  compaction: 'compaction',
  'branch-summary': 'branch-summary',
};
const WRITING_TOOLS = new Set(['edit', 'write']);

function addTurn(tree: TurnTree, id: string, kind: TurnKind, parent: Turn | null): Turn {
  const turn: Turn = {
    id,
    kind,
    parent,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    entries: [],
    endId: id,
    question: '',
    answer: '',
    pictures: 0,
    steps: 0,
    files: [],
    cost: 0,
    failed: false,
    attempt: 1,
  };
  (parent?.children ?? tree.roots).push(turn);
  tree.turns.push(turn);
  return turn;
}

/** The files that were recorded as changed, by anchor. */
type Recorded = Record<string, string[]>;

function describe(turn: Turn, recorded: Recorded): void {
  const writing = new Map<string, string>();
  const files = new Set<string>();
  for (const entry of turn.entries) {
    const text = entry.preview;
    if (entry.kind === 'user' || entry.kind === 'command') turn.question = text ?? '';
    else if (text && entry.kind !== 'tool-result') turn.answer = text;
    if (entry.kind === 'assistant') {
      turn.model = entry.model;
      turn.failed = entry.ending === 'error';
    }
    turn.pictures += entry.pictures ?? 0;
    turn.cost += entry.cost ?? 0;
    const names = entry.calls && recorded[anchorOf(entry)];
    for (const name of names ?? []) files.add(name);
    for (const { id, name, path } of entry.calls ?? []) {
      turn.steps++;
      // Of a turn made in a terminal, only its calls tell.
      if (!names && path && WRITING_TOOLS.has(name)) writing.set(id, path);
    }
    const written = entry.callId && !entry.ending && writing.get(entry.callId);
    if (written) files.add(written);
  }
  turn.files = [...files];
}

function numberAttempts(siblings: Turn[]): void {
  if (siblings.length < 2) return;
  const asked = new Map<string, number>();
  for (const turn of siblings.filter(({ kind }) => kind === 'question')) {
    const wording = `${turn.entries[0]?.length} ${turn.question}`;
    turn.attempt = (asked.get(wording) ?? 0) + 1;
    asked.set(wording, turn.attempt);
  }
}

export function pathTo(turn: Turn | null): Turn[] {
  const path: Turn[] = [];
  for (let at = turn; at; at = at.parent) path.push(at);
  return path.reverse();
}

export function buildTurns(
  entries: readonly OutlineEntry[],
  relatives: readonly Relative[] = [],
  recorded: Recorded = {},
): TurnTree {
  const dropped = new Set<string>();
  const labels = new Map<string, string | null>();
  for (const { drops, label } of entries) {
    if (drops) dropped.add(drops);
    if (label) labels.set(label.targetId, label.text);
  }
  const isShown = ({ id, kind, ending }: OutlineEntry): boolean =>
    kind !== 'hidden' && !(kind === 'assistant' && ending !== undefined && dropped.has(id));

  // Forks count between shown entries only, or every label and change of model would look like one.
  const shownAt = new Map<string | null, string | null>();
  const followers = new Map<string | null, number>();
  for (const entry of entries) {
    const above = shownAt.get(entry.parentId) ?? null;
    shownAt.set(entry.id, isShown(entry) ? entry.id : above);
    if (isShown(entry)) followers.set(above, (followers.get(above) ?? 0) + 1);
  }

  const turnOf = new Map<string, Turn>();
  const tree: TurnTree = {
    turns: [],
    roots: [],
    turnOf,
    current: null,
    currentEntryId: null,
    path: new Set(),
  };
  for (const entry of entries) {
    const above = shownAt.get(entry.parentId) ?? null;
    let turn = above === null ? null : (turnOf.get(above) ?? null);
    if (isShown(entry)) {
      const opener = OPENERS[entry.kind];
      const takesAnswers = turn?.kind === 'question' || turn?.kind === 'answer';
      if (!turn || opener || !takesAnswers || followers.get(above) !== 1) {
        turn = addTurn(tree, entry.id, opener ?? 'answer', turn);
      }
      turn.entries.push(entry);
      turn.endId = entry.id;
    } else if (turn?.endId === entry.parentId) turn.endId = entry.id;
    if (turn) turnOf.set(entry.id, turn);
  }

  for (const turn of tree.turns) describe(turn, recorded);
  for (const { children } of tree.turns) numberAttempts(children);
  numberAttempts(tree.roots);
  for (const [targetId, text] of labels) {
    const turn = turnOf.get(targetId);
    if (turn && text) turn.label = { targetId, text };
  }
  for (const relative of relatives) {
    const split = relative.splitId === null ? null : (turnOf.get(relative.splitId) ?? null);
    const turn = addTurn(tree, `chat:${relative.file}`, 'chat', split);
    Object.assign(turn, { relative, question: relative.title, answer: relative.ownQuestion });
    turnOf.set(turn.id, turn);
  }

  tree.currentEntryId = shownAt.get(entries.at(-1)?.id ?? null) ?? null;
  tree.current = tree.currentEntryId === null ? null : (turnOf.get(tree.currentEntryId) ?? null);
  tree.path = new Set(pathTo(tree.current));
  return tree;
}

const built = new WeakMap<readonly OutlineEntry[], TurnTree>();

/** Built once for each outline, however many messages on screen ask for it. */
export function turnsOf(entries: readonly OutlineEntry[]): TurnTree {
  const tree = built.get(entries) ?? buildTurns(entries);
  built.set(entries, tree);
  return tree;
}

/** Whether Pi stands at the very end of this turn. */
export function standsAt(tree: TurnTree, turn: Turn): boolean {
  return turn.entries.at(-1)?.id === tree.currentEntryId;
}

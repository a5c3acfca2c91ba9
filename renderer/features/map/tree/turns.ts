import { anchorOf } from '../../../../preload/contract/change-rules';
import type { Relative } from '../../../../preload/contract/map';
import type { ModelRef, OutlineEntry } from '../../../../preload/contract/transcript';
import { growing } from '../../../app/growing';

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

function filesOf({ entries }: Turn, recorded?: Recorded): string[] {
  const writing = new Map<string, string>();
  const files = new Set<string>();
  for (const entry of entries) {
    const names = entry.calls && recorded?.[anchorOf(entry)];
    for (const name of names ?? []) files.add(name);
    for (const { id, name, path } of entry.calls ?? []) {
      // Of a turn made in a terminal, only its calls tell.
      if (!names && path && WRITING_TOOLS.has(name)) writing.set(id, path);
    }
    const written = entry.callId && !entry.ending && writing.get(entry.callId);
    if (written) files.add(written);
  }
  return [...files];
}

function addEntry(turn: Turn, entry: OutlineEntry): void {
  const { kind, preview } = entry;
  turn.entries.push(entry);
  turn.endId = entry.id;
  if (kind === 'user' || kind === 'command') turn.question = preview ?? '';
  else if (preview && kind !== 'tool-result') turn.answer = preview;
  if (kind === 'assistant') {
    turn.model = entry.model;
    turn.failed = entry.ending === 'error';
  }
  turn.pictures += entry.pictures ?? 0;
  turn.cost += entry.cost ?? 0;
  turn.steps += entry.calls?.length ?? 0;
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

/** The turns down to this one, from a root or from below `ancestor`. */
export function pathTo(turn: Turn | null, ancestor?: Turn | null): Turn[] {
  const path: Turn[] = [];
  for (let at = turn; at && at !== ancestor; at = at.parent) path.push(at);
  return path.reverse();
}

/** A tree in the making. Its parts are changed in place. */
class TreeBuilder {
  readonly tree: TurnTree = {
    turns: [],
    roots: [],
    turnOf: new Map(),
    current: null,
    currentEntryId: null,
    path: new Set(),
  };
  readonly #dropped = new Set<string>();
  readonly #labels = new Map<string, string | null>();
  /** For each entry that is not shown, the nearest above it that is. */
  readonly #shownAbove = new Map<string | null, string | null>();

  constructor(entries: readonly OutlineEntry[], recorded?: Recorded) {
    for (const { drops, label } of entries) {
      if (drops) this.#dropped.add(drops);
      if (label) this.#labels.set(label.targetId, label.text);
    }
    this.#add(entries, recorded);
  }

  /** Takes entries that go on from the last one, unless they would change turns that are already there. */
  goOn(added: readonly OutlineEntry[]): this | undefined {
    const { current } = this.tree;
    if (current && !standsAt(this.tree, current)) return undefined;
    if (added.some(({ drops, label }) => drops ?? label)) return undefined;
    this.#add(added);
    return this;
  }

  #isShown({ id, kind, ending }: OutlineEntry): boolean {
    return kind !== 'hidden' && !(kind === 'assistant' && ending !== undefined && this.#dropped.has(id));
  }

  #shownAt(id: string | null): string | null {
    const above = this.#shownAbove.get(id);
    return above === undefined ? id : above;
  }

  #turnAt(id: string | null): Turn | null {
    return id === null ? null : (this.tree.turnOf.get(id) ?? null);
  }

  /**
   * Each shown entry that the talk came back to from elsewhere, with the last that went on from it.
   * Forks count between shown entries only, or every label and change of model would look like one.
   */
  #findReturns(entries: readonly OutlineEntry[]): Map<string | null, OutlineEntry> {
    const returns = new Map<string | null, OutlineEntry>();
    let previous: string | null = null;
    for (const entry of entries) {
      const above = this.#shownAt(entry.parentId);
      if (this.#isShown(entry)) {
        if (above !== previous) returns.set(above, entry);
        previous = entry.id;
      } else this.#shownAbove.set(entry.id, above);
    }
    return returns;
  }

  #add(entries: readonly OutlineEntry[], recorded?: Recorded): void {
    const { tree } = this;
    const [open, knownCount] = [tree.current, tree.turns.length];
    const returns = this.#findReturns(entries);
    for (const entry of entries) {
      const above = this.#shownAt(entry.parentId);
      let turn = this.#turnAt(above);
      if (this.#isShown(entry)) {
        const opener = OPENERS[entry.kind];
        const takesAnswers = turn?.kind === 'question' || turn?.kind === 'answer';
        const isOnlyFollower = turn?.children.length === 0 && (returns.get(above) ?? entry) === entry;
        if (!turn || opener || !takesAnswers || !isOnlyFollower)
          turn = addTurn(tree, entry.id, opener ?? 'answer', turn);
        addEntry(turn, entry);
      } else if (turn?.endId === entry.parentId) turn.endId = entry.id;
      if (turn) tree.turnOf.set(entry.id, turn);
    }

    for (const turn of tree.turns.slice(knownCount).concat(open ?? [])) {
      if (turn.steps > 0) turn.files = filesOf(turn, recorded);
      const siblings = turn.parent?.children ?? tree.roots;
      if (turn === siblings.at(-1)) numberAttempts(siblings);
    }
    for (const [targetId, text] of this.#labels) {
      const turn = this.#turnAt(targetId);
      if (turn && text) turn.label = { targetId, text };
    }
    tree.currentEntryId = this.#shownAt(entries.at(-1)?.id ?? null);
    tree.current = this.#turnAt(tree.currentEntryId);
    for (const turn of pathTo(tree.current, open)) tree.path.add(turn);
  }
}

export function buildTurns(
  entries: readonly OutlineEntry[],
  relatives: readonly Relative[] = [],
  recorded?: Recorded,
): TurnTree {
  const { tree } = new TreeBuilder(entries, recorded);
  for (const relative of relatives) {
    const split = relative.splitId === null ? null : (tree.turnOf.get(relative.splitId) ?? null);
    const turn = addTurn(tree, `chat:${relative.file}`, 'chat', split);
    Object.assign(turn, { relative, question: relative.title, answer: relative.ownQuestion });
    tree.turnOf.set(turn.id, turn);
  }
  return tree;
}

const builderOf = growing(
  (entries) => new TreeBuilder(entries),
  (builder, added) => builder.goOn(added),
);

/** One tree for all that ask. It grows in place, so a view that remembers its turns must build its own. */
export function turnsOf(entries: OutlineEntry[]): TurnTree {
  return builderOf(entries).tree;
}

/** Whether Pi stands at the very end of this turn. */
export function standsAt(tree: TurnTree, turn: Turn): boolean {
  return turn.entries.at(-1)?.id === tree.currentEntryId;
}

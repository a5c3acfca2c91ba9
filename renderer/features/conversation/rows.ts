import type { OutlineEntry } from '../../../preload/contract/transcript';

/** Keeps what one row must load and draw bounded, however long the agent works without a word. */
const MOST_STEPS_IN_ROW = 40;

export interface StepRef {
  callId: string;
  name: string;
  /** The answer that made the call. */
  entryId: string;
  result?: OutlineEntry;
}

export type Row = { key: string } & (
  | { kind: 'question' | 'command' | 'extension' | 'summary'; entry: OutlineEntry }
  | { kind: 'answer'; entry: OutlineEntry; closesTurn: boolean }
  | { kind: 'activity'; steps: StepRef[]; last: boolean }
  | { kind: 'failure'; entry: OutlineEntry; last: boolean }
);

/**
 * The conversation as it is read, from one path of entries.
 * `busy` says that the agent is still at the last turn, so a failure there may yet be put right.
 */
export function rowsOf(path: OutlineEntry[], busy: boolean): Row[] {
  return keyedRows(path, busy, new Set());
}

/** Adds the keys that it gives out to `keys`, and avoids those and `earlierKeys`. */
function keyedRows(
  path: OutlineEntry[],
  busy: boolean,
  keys: Set<string>,
  earlierKeys?: ReadonlySet<string>,
): Row[] {
  const rows: Row[] = [];
  const steps = new Map<string, StepRef>();
  const overcome = overcomeFailures(path, busy);

  // A message keeps its key when it passes from live to the file, so its view is not built twice.
  function keyOf(kind: string, { time, id }: OutlineEntry): string {
    const byTime = `${kind}:${time}`;
    const key = keys.has(byTime) || earlierKeys?.has(byTime) ? `${kind}:${id}` : byTime;
    keys.add(key);
    return key;
  }

  function addSteps(entry: OutlineEntry): void {
    for (const { id: callId, name } of entry.calls ?? []) {
      const step: StepRef = { callId, name, entryId: entry.id };
      steps.set(callId, step);
      const last = rows.at(-1);
      if (last?.kind === 'activity' && last.steps.length < MOST_STEPS_IN_ROW) last.steps.push(step);
      else
        rows.push({ key: keyOf(`activity:${callId}`, entry), kind: 'activity', steps: [step], last: false });
    }
  }

  function addAnswer(entry: OutlineEntry): void {
    const { ending } = entry;
    const closesTurn = !entry.calls && ending !== 'error';
    if (entry.length > 0 || entry.thinks || (closesTurn && !(busy && entry === path.at(-1)))) {
      rows.push({ key: keyOf('answer', entry), kind: 'answer', entry, closesTurn });
    }
    if (ending === 'error') rows.push({ key: keyOf('failure', entry), kind: 'failure', entry, last: false });
    else addSteps(entry);
  }

  for (const entry of path) {
    switch (entry.kind) {
      case 'user':
        rows.push({ key: keyOf('question', entry), kind: 'question', entry });
        break;
      case 'assistant':
        if (!overcome.has(entry)) addAnswer(entry);
        break;
      case 'tool-result': {
        const step = steps.get(entry.callId ?? '');
        if (step) step.result = entry;
        break;
      }
      case 'command':
      case 'extension':
        rows.push({ key: entry.id, kind: entry.kind, entry });
        break;
      case 'compaction':
      case 'branch-summary':
        rows.push({ key: entry.id, kind: 'summary', entry });
        break;
      case 'hidden':
        break;
    }
  }
  const last = rows.findLast(({ kind }) => kind !== 'summary' && kind !== 'extension');
  if (last && 'last' in last) last.last = true;
  return rows;
}

/** Like `rowsOf`, for a path that keeps growing: the turns before its last question are worked out only once. */
export function followRows(): (stored: OutlineEntry[], live: OutlineEntry[], busy: boolean) => Row[] {
  const keys = new Set<string>();
  let settled: Row[] = [];
  let openAt = 0;
  let opener: OutlineEntry | undefined;
  return (stored, live, busy) => {
    if (stored[openAt] !== opener) {
      keys.clear();
      settled = [];
      openAt = 0;
    }
    const lastQuestion = stored.findLastIndex(({ kind }) => kind === 'user');
    if (lastQuestion > openAt) {
      // With the question that ends them, none of their rows is taken for the last.
      const rows = keyedRows(stored.slice(openAt, lastQuestion + 1), false, keys);
      keys.delete(rows.pop()?.key ?? '');
      settled = settled.concat(rows);
      openAt = lastQuestion;
    }
    opener = stored[openAt];
    return settled.concat(keyedRows(stored.slice(openAt).concat(live), busy, new Set(), keys));
  };
}

/** The failed attempts after which the agent answered again without being asked anything new. */
function overcomeFailures(path: OutlineEntry[], busy: boolean): Set<OutlineEntry> {
  const overcome = new Set<OutlineEntry>();
  let triedAgain = busy;
  for (const entry of path.toReversed()) {
    if (entry.kind === 'user') triedAgain = false;
    if (entry.kind !== 'assistant') continue;
    if (triedAgain && entry.ending === 'error') overcome.add(entry);
    triedAgain = true;
  }
  return overcome;
}

export function entryIdsOf(row: Row): string[] {
  if (row.kind !== 'activity') return [row.entry.id];
  return row.steps.flatMap(({ entryId, result }) => (result ? [entryId, result.id] : [entryId]));
}

/** A guess in pixels, for rows that have not been drawn yet. */
export function estimateHeight(row: Row): number {
  if (row.kind === 'question')
    return (row.entry.pictures ? 230 : 84) + Math.min(320, Math.floor(row.entry.length / 70) * 25);
  if (row.kind === 'answer') return (row.closesTurn ? 68 : 38) + Math.floor(row.entry.length / 55) * 25;
  return 44;
}

import { diffWordsWithSpace, structuredPatch } from 'diff';
import { sharedEnds } from '../../preload/contract/shared-ends';

export type DiffSource = { before: string; after: string } | { patch: string };

export interface DiffRow {
  kind: 'same' | 'added' | 'removed' | 'gap';
  text: string;
  /** In the old text for a removed line, else in the new one. */
  line?: number;
  /** The line that this one replaces or is replaced by. */
  counterpart?: string;
}

type Hunk = { oldStart: number; newStart: number; lines: string[] };

/** Finding the shortest diff is quadratic in this; past it, the changed stretch is shown as replaced. */
const MOST_EDITS = 600;
/** A longer line goes on in further rows, so that paging bounds it too. */
const LONGEST_ROW = 1000;

export function diffRows(source: DiffSource): DiffRow[] {
  const hunks =
    'patch' in source
      ? hunksOfPatch(source.patch)
      : hunksBetween(linesOf(source.before), linesOf(source.after));
  return hunks.flatMap((hunk, index): DiffRow[] => {
    const rows = pairUp(rowsOf(hunk)).flatMap(splitLong);
    return index === 0 ? rows : [{ kind: 'gap', text: '' }, ...rows];
  });
}

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** Lenient, unlike the library's parser: a patch that was cut short still shows what it has. */
function hunksOfPatch(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let left = 0;
  for (const line of linesOf(patch)) {
    const header = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line);
    if (header) {
      hunks.push({ oldStart: Number(header[1]), newStart: Number(header[3]), lines: [] });
      left = Number(header[2] ?? 1) + Number(header[4] ?? 1);
    } else if (left > 0 && !line.startsWith('\\')) {
      hunks.at(-1)?.lines.push(line);
      left -= /^[-+]/.test(line) ? 1 : 2;
    }
  }
  return hunks;
}

function hunksBetween(before: string[], after: string[]): Hunk[] {
  const join = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
  const options = { context: 3, maxEditLength: MOST_EDITS };
  const patch = structuredPatch('', '', join(before), join(after), '', '', options);
  if (patch) return patch.hunks;

  const { head, foot } = sharedEnds(before, after);
  const changed = (lines: string[], sign: string): string[] =>
    lines.slice(head, lines.length - foot).map((line) => sign + line);
  return [
    { oldStart: head + 1, newStart: head + 1, lines: [...changed(before, '-'), ...changed(after, '+')] },
  ];
}

function rowsOf({ oldStart, newStart, lines }: Hunk): DiffRow[] {
  let oldLine = oldStart;
  let newLine = newStart;
  return lines.map((line) => {
    const text = line.slice(1);
    if (line.startsWith('-')) return { kind: 'removed', text, line: oldLine++ };
    if (line.startsWith('+')) return { kind: 'added', text, line: newLine++ };
    oldLine++;
    return { kind: 'same', text, line: newLine++ };
  });
}

function pairUp(rows: DiffRow[]): DiffRow[] {
  let removed: DiffRow[] = [];
  let paired = 0;
  for (const [index, row] of rows.entries()) {
    if (row.kind === 'same' || (row.kind === 'removed' && rows[index - 1]?.kind === 'added'))
      [removed, paired] = [[], 0];
    if (row.kind === 'removed') removed.push(row);
    const old = row.kind === 'added' ? removed[paired++] : undefined;
    if (old && Math.max(old.text.length, row.text.length) <= LONGEST_ROW)
      [old.counterpart, row.counterpart] = [row.text, old.text];
  }
  return rows;
}

function splitLong(row: DiffRow): DiffRow[] {
  if (row.text.length <= LONGEST_ROW) return [row];
  const pieces = row.text.match(new RegExp(`.{1,${LONGEST_ROW}}`, 'gsu')) ?? [];
  return pieces.map((text, index) => (index === 0 ? { ...row, text } : { kind: row.kind, text }));
}

export function countChanges(rows: DiffRow[]): { added: number; removed: number } {
  const count = (kind: DiffRow['kind']): number =>
    rows.filter((row) => row.kind === kind && row.line !== undefined).length;
  return { added: count('added'), removed: count('removed') };
}

/** The row in stretches, marking the words that its counterpart lacks, unless the two have little in common. */
export function changedWords({ kind, text, counterpart }: DiffRow): { text: string; changed: boolean }[] {
  const whole = [{ text, changed: false }];
  if (counterpart === undefined) return whole;
  const [before, after] = kind === 'removed' ? [text, counterpart] : [counterpart, text];
  const changes = diffWordsWithSpace(before, after, { maxEditLength: 24 }) ?? [];
  const shared = changes.reduce(
    (sum, change) => sum + (change.added || change.removed ? 0 : change.value.length),
    0,
  );
  if (shared * 3 <= Math.max(before.length, after.length)) return whole;
  return changes
    .filter((change) => !(kind === 'removed' ? change.added : change.removed))
    .map((change) => ({ text: change.value, changed: change.added || change.removed }));
}

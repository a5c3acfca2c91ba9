import { diffArrays } from 'diff';

/** Finding the differences is quadratic in this; past it, the user is asked. */
const MOST_EDITS = 4000;

/** Lines `start` up to `end` of the base become `text`. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

/** One character a byte, so that any encoding and every line ending comes out as it went in. */
function linesOf(bytes: Uint8Array): string[] | null {
  const text = Buffer.from(bytes).toString('latin1');
  if (text.includes('\0') || text.startsWith('%PDF')) return null;
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

function editsOf(base: string[], lines: string[]): Edit[] | null {
  const parts = diffArrays(base, lines, { maxEditLength: MOST_EDITS });
  if (!parts) return null;
  const edits: Edit[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const open = edits.at(-1)?.end === at ? edits.pop() : undefined;
      edits.push({ start: open?.start ?? at, end, text: (open?.text ?? '') + (added ? value.join('') : '') });
    }
    at = end;
  }
  return edits;
}

/** Both sets of changes to a text in one; null if they touch the same lines, or it is no text. */
export function mergeText(base: Uint8Array, ours: Uint8Array, theirs: Uint8Array): Buffer | null {
  const [lines, ourLines, theirLines] = [base, ours, theirs].map(linesOf);
  const ourEdits = lines && ourLines && editsOf(lines, ourLines);
  const theirEdits = lines && theirLines && editsOf(lines, theirLines);
  if (!lines || !ourEdits || !theirEdits) return null;

  const pieces: string[] = [];
  let last: Edit | undefined;
  for (const edit of [...ourEdits, ...theirEdits].sort((a, b) => a.start - b.start || a.end - b.end)) {
    const isSamePlace = edit.start === last?.start && edit.end === last.end;
    if (isSamePlace && edit.text === last?.text) continue;
    if (isSamePlace || edit.start < (last?.end ?? 0)) return null;
    pieces.push(lines.slice(last?.end ?? 0, edit.start).join(''), edit.text);
    last = edit;
  }
  const filled = [...pieces, lines.slice(last?.end ?? 0).join('')].filter((piece) => piece !== '');
  // A last line with no ending would run into what the other side added.
  if (filled.slice(0, -1).some((piece) => !/[\r\n]/.test(piece.slice(-1)))) return null;
  return Buffer.from(filled.join(''), 'latin1');
}

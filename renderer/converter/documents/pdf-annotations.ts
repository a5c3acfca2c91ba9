import type { PDFPageProxy } from 'pdfjs-dist';
import { ALL_GONE, BLACKED_OUT, masked, type Boxes } from './pdf-boxes';
import type { Item, Letter } from './pdf-letters';

interface Annotation {
  subtype?: string;
  rect: number[];
  /** The corners of each line that it marks. */
  quadPoints?: Float32Array | null;
  fieldName?: string;
  /** A field's name for people. */
  alternativeText?: string;
  fieldValue?: unknown;
  options?: { exportValue: string; displayValue: string }[];
  hidden?: boolean;
  password?: boolean;
  url?: string;
  /** The words that a highlight or a stroke covers. */
  overlaidText?: string;
  contentsObj?: { str: string };
}

const MARKS: Record<string, string> = { Highlight: 'Highlighted', StrikeOut: 'Struck out' };

const COVERS = new Set(['Square', 'Redact', 'Highlight', 'Ink']);
/** In points. */
const LEAST_COVER = 4;

function isWithin({ rect, quadPoints }: Annotation, { place }: Letter): boolean {
  const [x, y] = place(0.5, 0.5);
  const areas = quadPoints
    ? Array.from({ length: quadPoints.length / 8 }, (_, line) =>
        [4, 5, 2, 3].map((at) => quadPoints[8 * line + at]),
      )
    : [rect];
  return areas.some(
    ([left = 0, bottom = 0, right = 0, top = 0]) => left < x && x < right && bottom < y && y < top,
  );
}

/** A link, or the words that a mark quotes, would tell what is hidden beneath it. */
function withoutHidden(annotation: Annotation, items: Item[], { letters, hidden }: Boxes): Annotation {
  if (!hidden.values().some((letter) => isWithin(annotation, letter))) return annotation;
  const words = items.map((item, number) => {
    const own = letters[number] ?? [];
    const indexes = own.filter((letter) => isWithin(annotation, letter)).map(({ index }) => index);
    const part = (text: string): string => text.slice(Math.min(...indexes), Math.max(...indexes) + 1);
    return { all: part(item.str), shown: part(masked(item.str, item, own, hidden)) };
  });
  const shown = words
    .map((each) => each.shown)
    .join(' ')
    .replace(/\s+/g, ' ');
  // Some programs copy the marked words into the comment.
  const comment = annotation.contentsObj?.str.replace(/\s/g, '') ?? '';
  const isCopy = words.some(
    ({ all, shown: left }) => all !== left && comment.includes(all.replace(/\s/g, '')),
  );
  return {
    ...annotation,
    url: '',
    overlaidText: shown.replace(ALL_GONE, '').trim() && shown.replace(ALL_GONE, BLACKED_OUT),
    ...(isCopy && { contentsObj: { str: '' } }),
  };
}

/** Whether another mark puts black on the middle line of a field, or of words that were typed onto the page. */
function isBlackedOut({ rect }: Annotation, others: Annotation[], { isBlack }: Boxes): boolean {
  const [left = 0, bottom = 0, right = 0, top = 0] = rect;
  const middle = (bottom + top) / 2;
  return others.some(({ subtype = '', rect: [from = 0, low = 0, to = 0, high = 0] }) => {
    const [start, end] = [Math.max(left, from), Math.min(right, to)];
    if (!COVERS.has(subtype) || end - start < LEAST_COVER || middle < low || middle > high) return false;
    return isBlack((along, up) => [start + along * (end - start), middle + (up - 0.5) * LEAST_COVER]);
  });
}

function fieldLines({
  fieldName,
  alternativeText,
  fieldValue,
  options,
  hidden,
  password,
}: Annotation): string[] {
  // A list stores a code for what was chosen.
  const value = [fieldValue]
    .flat()
    .filter((part) => typeof part === 'string')
    .map((part) => options?.find(({ exportValue }) => exportValue === part)?.displayValue ?? part)
    .join(', ');
  const label = alternativeText && alternativeText !== fieldName ? ` (${alternativeText})` : '';
  return value && !hidden && !password ? [`[Form field ${fieldName}${label}: ${value}]`] : [];
}

/** What was typed into a form, and what was added to the page, is not part of its own text. */
export async function annotationLines(page: PDFPageProxy, items: Item[], boxes: Boxes): Promise<string[]> {
  const annotations = (await page.getAnnotations()) as Annotation[];
  const lines = annotations.flatMap((annotation) => {
    const { subtype = '', url, overlaidText, contentsObj } = withoutHidden(annotation, items, boxes);
    const isGone = ['Widget', 'FreeText'].includes(subtype) && isBlackedOut(annotation, annotations, boxes);
    if (subtype === 'Widget')
      return fieldLines(isGone ? { ...annotation, fieldValue: BLACKED_OUT } : annotation);
    if (isGone) return [`[Comment: ${BLACKED_OUT}]`];
    // It repeats the comment of the mark that it belongs to.
    if (subtype === 'Popup') return [];
    if (subtype === 'Link') return url ? [`[Link: ${url}]`] : [];
    const mark = MARKS[subtype];
    return [
      ...(mark && overlaidText ? [`[${mark}: ${overlaidText.trim()}]`] : []),
      ...(contentsObj?.str ? [`[Comment: ${contentsObj.str}]`] : []),
    ];
  });
  return [...new Set(lines)];
}

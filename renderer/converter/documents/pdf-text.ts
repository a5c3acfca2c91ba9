import type { PDFPageProxy } from 'pdfjs-dist';
import { loadPdfJs } from '../vendor';
import { tableRows, type Span } from './pdf-tables';
import { hasRightToLeft, ligatureMender, lineInReadingOrder, type Piece } from './right-to-left';

interface Annotation {
  subtype?: string;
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
export async function annotationLines(page: PDFPageProxy): Promise<string[]> {
  const annotations = (await page.getAnnotations()) as Annotation[];
  const lines = annotations.flatMap((annotation) => {
    const { subtype = '', url, overlaidText, contentsObj } = annotation;
    if (subtype === 'Widget') return fieldLines(annotation);
    if (subtype === 'Link') return url ? [`[Link: ${url}]`] : [];
    const mark = MARKS[subtype];
    return [
      ...(mark && overlaidText ? [`[${mark}: ${overlaidText.trim()}]`] : []),
      ...(contentsObj?.str ? [`[Comment: ${contentsObj.str}]`] : []),
    ];
  });
  return [...new Set(lines)];
}

async function glyphsOf(page: PDFPageProxy): Promise<string[]> {
  const { OPS, AnnotationMode } = await loadPdfJs();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  // Between the glyphs stand numbers, which are gaps.
  return (argsArray as [({ unicode: string } | number)[]][])
    .filter((_, index) => fnArray[index] === OPS.showText)
    .flatMap(([glyphs]) => glyphs.flatMap((glyph) => (typeof glyph === 'number' ? [] : glyph.unicode)));
}

interface Item {
  str: string;
  transform: number[];
  width: number;
  height: number;
}

/**
 * PDF.js runs together what is drawn out of order or raised, so that 99.00 and a 12 to its left become
 * 99.0012, and 10³ becomes 103. Text that is drawn twice to look bold it gives twice.
 */
function following(before: Item | undefined, item: Item): string {
  const { str, height } = item;
  const [, slant, , , left = 0, base = 0] = item.transform;
  if (!before?.str.trim() || !str.trim() || slant !== 0) return str;
  const [, , , , lastLeft = 0, lastBase = 0] = before.transform;
  const [across, up] = [left - lastLeft, base - lastBase];
  if (str === before.str && Math.hypot(across, up) < Math.min(height, item.width) / 10) return '';
  if (up > before.height / 5 && height < before.height && /\d$/.test(before.str) && /^[-−]?\d/.test(str))
    return `^${str}`;
  return across + item.width < -height / 2 ? ` ${str}` : str;
}

export async function pageText(page: PDFPageProxy): Promise<string> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  const mend = items.some(({ str }) => hasRightToLeft(str)) ? ligatureMender(await glyphsOf(page)) : null;
  const lines: (Piece & Span)[][] = [[]];
  items.forEach((item, index) => {
    const before = items[index - 1];
    const text = mend?.(item.str) ?? following(before?.hasEOL ? undefined : before, item);
    const [across = 1, up = 0, , , left = 0, base = 0] = item.transform as number[];
    const start = (left * across + base * up) / Math.hypot(across, up);
    lines.at(-1)?.push({ text, left, start, end: start + item.width, height: item.height });
    if (item.hasEOL) lines.push([]);
  });
  const rows = tableRows(lines.map((line) => (line.some(({ text }) => hasRightToLeft(text)) ? [] : line)));
  return lines
    .map((line, index) => rows.get(index) ?? lineInReadingOrder(line))
    .join('\n')
    .trim();
}

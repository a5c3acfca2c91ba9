import type { PDFPageProxy } from 'pdfjs-dist';
import { loadPdfJs } from '../vendor';
import { annotationLines } from './pdf-annotations';
import { ALL_GONE, BLACKED_OUT, findBoxes, masked, type Boxes, type TwinPage } from './pdf-boxes';
import type { Item } from './pdf-letters';
import { tableRows, type Span } from './pdf-tables';
import { hasRightToLeft, ligatureMender, lineInReadingOrder, type Piece } from './right-to-left';

async function glyphsOf(page: PDFPageProxy): Promise<string[]> {
  const { OPS, AnnotationMode } = await loadPdfJs();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  // Between the glyphs stand numbers, which are gaps.
  return (argsArray as [({ unicode: string } | number)[]][])
    .filter((_, index) => fnArray[index] === OPS.showText)
    .flatMap(([glyphs]) => glyphs.flatMap((glyph) => (typeof glyph === 'number' ? [] : glyph.unicode)));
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

async function pageText(page: PDFPageProxy, items: Item[], { letters, hidden }: Boxes): Promise<string> {
  const mend = items.some(({ str }) => hasRightToLeft(str)) ? ligatureMender(await glyphsOf(page)) : null;
  const lines: (Piece & Span)[][] = [[]];
  items.forEach((item, index) => {
    const before = items[index - 1];
    const whole = mend?.(item.str) ?? following(before?.hasEOL ? undefined : before, item);
    const text = masked(whole, item, letters[index] ?? [], hidden);
    const [across = 1, up = 0, , , left = 0, base = 0] = item.transform;
    const start = (left * across + base * up) / Math.hypot(across, up);
    lines.at(-1)?.push({ text, left, start, end: start + item.width, height: item.height });
    if (item.hasEOL) lines.push([]);
  });
  const rows = tableRows(lines.map((line) => (line.some(({ text }) => hasRightToLeft(text)) ? [] : line)));
  return lines
    .map((line, index) => rows.get(index) ?? lineInReadingOrder(line))
    .map((line) => (hidden.size > 0 ? line.replace(ALL_GONE, BLACKED_OUT) : line))
    .join('\n')
    .trim();
}

/** A page's own text and what was added to it, both without what a box hides. */
export async function readPage(page: TwinPage): Promise<{ text: string; added: string[] }> {
  const items = (await page.bare.getTextContent()).items.filter((item) => 'str' in item);
  const boxes = await findBoxes(page, items);
  return {
    text: await pageText(page.bare, items, boxes),
    added: await annotationLines(page.bare, items, boxes),
  };
}

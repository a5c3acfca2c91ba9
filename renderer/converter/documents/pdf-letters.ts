import type { PDFPageProxy } from 'pdfjs-dist';
import { loadPdfJs } from '../vendor';

export type Operations = Awaited<ReturnType<PDFPageProxy['getOperatorList']>>;

export interface Item {
  str: string;
  dir: string;
  transform: number[];
  width: number;
  height: number;
  hasEOL: boolean;
}

/** A point of the page. Both numbers run from 0 to 1 across the body of a letter. */
export type Place = (along: number, up: number) => [number, number];

export interface Letter {
  /** Its index in its item's text. */
  index: number;
  character: string;
  place: Place;
}

/** In units of the font's size. `advance` reaches to the next letter. */
interface Measure {
  width: number;
  advance: number;
  stretch: number;
  /** The pen is set down anew after it, at a distance that `advance` lacks. */
  jumps?: boolean;
}

type Glyph = number | { unicode: string; width: number; isSpace: boolean };

const UNKNOWN: Measure = { width: 0.5, advance: 0.5, stretch: 1 };
const LEAST_SPACE = 0.1;
/** As shares of the font's size. A box that is drawn by hand often leaves tips and tails uncovered. */
const BODY = { foot: 0.03, height: 0.57 };

/** All that the page writes but its spaces, with a measure for each character. */
async function measured({ fnArray, argsArray }: Operations): Promise<{ text: string; measures: Measure[] }> {
  const { OPS, normalizeUnicode } = await loadPdfJs();
  const measures: Measure[] = [];
  let text = '';
  let state = { size: 1, stretch: 1, letterGap: 0, wordGap: 0 };
  const saved: (typeof state)[] = [];
  /** How far the pen has gone since it was last set down. */
  let gone = 0;
  const add = (glyph: Glyph): void => {
    const { size, stretch, letterGap, wordGap } = state;
    const { unicode, width, isSpace } =
      typeof glyph === 'number' ? { unicode: '', width: -glyph, isSpace: false } : glyph;
    const gap = ((unicode ? letterGap : 0) + (isSpace ? wordGap : 0)) / size;
    const letters = String(normalizeUnicode(unicode)).replace(/\s/g, '');
    const share = (width / 1000 / (letters.length || 1)) * stretch;
    text += letters;
    gone += (width / 1000 + gap) * stretch * size;
    for (let count = letters.length; count > 0; count--)
      measures.push({ width: share, advance: share, stretch });
    const last = measures.at(-1);
    if (last) last.advance += gap * stretch + (letters ? 0 : share);
  };
  const moves = [OPS.beginText, OPS.moveText, OPS.setLeadingMoveText, OPS.nextLine, OPS.setTextMatrix];
  fnArray.forEach((operation, index) => {
    const [first, second] = (argsArray[index] ?? []) as unknown[];
    if (operation === OPS.save) saved.push({ ...state });
    else if (operation === OPS.restore) state = saved.pop() ?? state;
    else if (operation === OPS.setFont) state.size = Number(second) || 1;
    else if (operation === OPS.setHScale) state.stretch = Number(first) / 100 || 1;
    else if (operation === OPS.setCharSpacing) state.letterGap = Number(first);
    else if (operation === OPS.setWordSpacing) state.wordGap = Number(first);
    else if (operation === OPS.showText) (first as Glyph[]).forEach(add);
    else if (moves.includes(operation)) {
      const last = measures.at(-1);
      if (last && gone && operation === OPS.moveText) last.advance += (Number(first) - gone) / state.size;
      else if (last && gone) last.jumps = true;
      gone = 0;
    }
  });
  return { text, measures };
}

/** The indexes of an item's characters, in the order in which they stand on the page. */
function fromTheLeft({ str, dir }: Item): number[] {
  const runs = Array.from(
    str.matchAll(/[\p{N}A-Za-z]+(?:[.,:/-][\p{N}A-Za-z]+)*|[^]/gu),
    ({ 0: run, index }) => Array.from({ length: run.length }, (_, offset) => index + offset),
  );
  return (dir === 'rtl' ? runs.reverse() : runs).flat();
}

function placeOf({ dir, transform }: Item, start: number, width: number): Place {
  const [a = 1, b = 0, c = 0, d = 1, left = 0, base = 0] = transform;
  return (along, up) => {
    const [forward, across] = [start + along * width, up * BODY.height];
    const [x, y] = dir === 'ttb' ? [across - BODY.height / 2, -forward] : [forward, BODY.foot + across];
    return [left + a * x + c * y, base + b * x + d * y];
  };
}

function spread(item: Item, indexes: number[], measures: Measure[]): Letter[] {
  const [a = 1, b = 0, c = 0, d = 1] = item.transform;
  const length = item.dir === 'ttb' ? item.height / Math.hypot(c, d) : item.width / Math.hypot(a, b);
  const natural = measures.reduce(
    (sum, { width, advance }, place) => sum + (place < measures.length - 1 ? advance : width),
    0,
  );
  const unit = 1 / (measures[0]?.stretch ?? 1);
  // What is left over was skipped between words, most likely by a jump that stands for a space.
  const ends = measures.filter(
    (_, place) => Math.abs((indexes[place + 1] ?? NaN) - (indexes[place] ?? 0)) > 1,
  );
  const jumping = ends.filter(({ jumps }) => jumps);
  const tight = jumping.filter(({ width, advance }) => advance - width < LEAST_SPACE);
  const gaps = new Set([tight, jumping, ends].find((some) => some.length > 0));
  const spare = length - natural * unit;
  // If it is much, the font is measured in other units.
  const [scale, skip] =
    gaps.size > 0 && Math.abs(spare) < length / 3 ? [unit, spare / gaps.size] : [length / natural, 0];
  let start = 0;
  return measures.map((measure, order) => {
    const index = indexes[order] ?? 0;
    const place = placeOf(item, start, measure.width * scale);
    start += measure.advance * scale + (gaps.has(measure) ? skip : 0);
    return { index, character: item.str.charAt(index), place };
  });
}

/** PDF.js says where a piece of text starts and ends. The widths of its glyphs place each letter between. */
export async function lettersOf(items: Item[], operations: Operations): Promise<Letter[][]> {
  const { text, measures } = await measured(operations);
  let done = 0;
  return items.map((item) => {
    const indexes = fromTheLeft(item).filter((index) => item.str[index]?.trim());
    const start = text.indexOf(indexes.map((index) => item.str[index]).join(''), done);
    if (start >= 0) done = start + indexes.length;
    return spread(
      item,
      indexes,
      start < 0 ? indexes.map(() => ({ ...UNKNOWN })) : measures.slice(start, done),
    );
  });
}

const LETTER = String.raw`(?!\p{Nd})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
const LETTERS = new RegExp(LETTER, 'gu');

export const hasRightToLeft = (text: string): boolean => text.search(LETTERS) >= 0;

const lettersOf = (text: string): string[] => text.match(LETTERS) ?? [];

/**
 * PDF.js turns Arabic and Hebrew round letter by letter, which spoils every glyph that stands for
 * several, such as the لا in most Arabic sentences. Given a page's glyphs in the order of drawing,
 * the function that this returns puts its pieces of text right, one after another.
 */
export function ligatureMender(glyphs: string[]): (piece: string) => string {
  const asRead = glyphs.flatMap(lettersOf).join('');
  const asSeen = glyphs.flatMap((glyph) => lettersOf(glyph).toReversed());
  let done = 0;
  return (piece) => {
    const letters = lettersOf(piece).toReversed().join('');
    const start = asRead.indexOf(letters, done);
    if (start < 0) return piece;
    done = start + letters.length;
    let place = done;
    return piece.replace(LETTERS, (letter) => asSeen[--place] ?? letter);
  };
}

export interface Piece {
  text: string;
  /** Its distance from the page's left edge. */
  left: number;
}

const JOINED_FORMS = /[\ufb50-\ufdff\ufe70-\ufefc]/g;
/** Latin words and numbers with what stands between them, or else any one piece. */
const RUNS = /L(?:[L.]*L)?|./g;

const kindOf = ({ text }: Piece): string =>
  hasRightToLeft(text) ? 'R' : /[\p{L}\p{N}]/u.test(text) ? 'L' : '.';

/** Browsers print Arabic one joined form at a time, from the left, and PDF.js leaves those in that order. */
export function lineInReadingOrder(pieces: Piece[]): string {
  const texts = pieces.map(({ text }) => text.replace(JOINED_FORMS, (form) => form.normalize('NFKC')));
  const kinds = pieces.map(kindOf).join('');
  const isFromLeft = pieces.some(
    ({ left }, place) => kinds.startsWith('RR', place) && left < (pieces[place + 1]?.left ?? 0),
  );
  const line = texts.join('');
  if (!isFromLeft) return line;
  const isWholeLine = lettersOf(line).length * 2 > (line.match(/\p{L}/gu)?.length ?? 0);
  const [start, end] = isWholeLine ? [0, kinds.length] : [kinds.indexOf('R'), kinds.lastIndexOf('R') + 1];
  const runs = Array.from(kinds.slice(start, end).matchAll(RUNS), ({ 0: run, index }) =>
    texts.slice(start + index, start + index + run.length).join(''),
  );
  return [...texts.slice(0, start), ...runs.reverse(), ...texts.slice(end)].join('');
}

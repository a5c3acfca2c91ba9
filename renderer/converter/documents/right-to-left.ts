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

/** Inline lexing is quadratic on some input, and laying out one endless line is slow, so neither sees more than this. */
export const LONGEST_PIECE = 4000;

/** Cuts at a line end if it can, else after a sentence or a word. Appending to the text moves no earlier cut. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > LONGEST_PIECE) {
    const from = start + LONGEST_PIECE / 2;
    const stretch = text.slice(from, start + LONGEST_PIECE);
    const mark = ['\n', '. ', '。', ' '].find((candidate) => stretch.includes(candidate));
    const splitsPair = /[\ud800-\udbff]/.test(stretch.slice(-1));
    const end = from + (mark ? stretch.lastIndexOf(mark) + mark.length : stretch.length - Number(splitsPair));
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}

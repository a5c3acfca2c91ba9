const PART_LENGTH = 20_000;

/** Cuts at the end of a line where there is one nearby, and never inside a character. */
export function partsOf(text: string, most = PART_LENGTH): string[] {
  const parts: string[] = [];
  let start = 0;
  while (text.length - start > most) {
    const piece = text.slice(start, start + most);
    const lineEnd = piece.lastIndexOf('\n') + 1;
    const length = lineEnd > most / 2 ? lineEnd : most - Number(/[\uD800-\uDBFF]$/.test(piece));
    parts.push(piece.slice(0, length));
    start += length;
  }
  return [...parts, text.slice(start)];
}

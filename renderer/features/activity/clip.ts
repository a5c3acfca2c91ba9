export type End = 'start' | 'end';

const CHARACTERS_PER_LINE = 100;

/** At most so many lines, and as many characters as they would usually hold, from one end of a text. */
export function clip(text: string, lines: number, keep: End): string {
  const most = lines * CHARACTERS_PER_LINE;
  if (keep === 'start')
    return text
      .slice(0, most)
      .split('\n', lines)
      .join('\n')
      .replace(/[\ud800-\udbff]$/, '');
  const tail = text
    .slice(-most)
    .replace(/^[\udc00-\udfff]/, '')
    .split('\n');
  // A first line that was cut may begin in the middle of a colour code.
  if (text.length > most && tail.length > 1) tail.shift();
  return tail.slice(-lines).join('\n');
}

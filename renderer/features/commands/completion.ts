/** The stretch of the draft that a menu would complete. */
export interface Token {
  kind: 'command' | 'file';
  start: number;
  end: number;
  /** For a file, the folder typed so far, ending with `/`. */
  under: string;
  query: string;
}

const LONGEST_TOKEN = 1000;

export function tokenAt(text: string, caret: number): Token | null {
  const from = Math.max(0, caret - LONGEST_TOKEN);
  const before = text.slice(from, caret);
  if (from === 0 && /^\/[^\s/]*$/.test(before)) {
    const end = caret + text.slice(caret).search(/\s|$/);
    return { kind: 'command', start: 0, end, under: '', query: before.slice(1) };
  }
  // Chinese has no space before the @, and a mail address has a letter there.
  const file = /(?<![\w.+@-])@(?:"([^"\n]*)|([^\s"@]*))$/.exec(before);
  if (!file) return null;
  const path = file[1] ?? file[2] ?? '';
  const cut = path.lastIndexOf('/') + 1;
  return {
    kind: 'file',
    start: from + file.index,
    end: caret,
    under: path.slice(0, cut),
    query: path.slice(cut),
  };
}

/** A path as Pi's terminal writes it. A folder is left open, so that the menu goes on inside it. */
export function mentionOf(path: string): string {
  const quote = /[\s@]/.test(path) ? '"' : '';
  return path.endsWith('/') ? `@${quote}${path}` : `@${quote}${path}${quote} `;
}

export function complete(
  text: string,
  { start, end }: Token,
  insert: string,
): { text: string; caret: number } {
  const after = insert.endsWith(' ') ? text.slice(end).replace(/^ /, '') : text.slice(end);
  return { text: text.slice(0, start) + insert + after, caret: start + insert.length };
}

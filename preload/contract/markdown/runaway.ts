/** Forty quote or list marks at the start of a line, or as many levels of indentation. */
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){40}|^[ \t>]{160,}(?:[-*+]|\d+[.)])[ \t]/m;
/** Fenced code and rules hold no structure, whatever banners are drawn in them. */
const HARMLESS = /^ {0,8}(`{3,}|~{3,})(?![`~])[^`\n]*\n[^]*?(?:^ *\1|(?![^]))|^-[- ]*$|^\*[* ]*$/gm;
const TABLE_DELIMITERS = /^[ \t>|:-]{20,}$/gm;
const MOST_COLUMNS = 100;
const MOST_EMPTY_CELLS = 200_000;
const MOST_NESTED = 3000;
const MOST_COPIED = 1e9;

/** An item or quote is lexed in one go, and marked copies all of an item for each line that continues it without being indented. */
function hasHugeItem(source: string): boolean {
  let [copied, nested, itemLength, indent, afterBlank] = [0, 0, 0, 0, false];
  for (const line of source.split('\n')) {
    const [opening = '', margin = '', mark] = /^([ \t>]*)((?:[-*+]|\d{1,9}[.)])[ \t])?/.exec(line) ?? [];
    const isBlank = margin.length === line.length;
    const isLazy = !isBlank && !mark && margin.length < indent;
    if (mark) indent = opening.length;
    if (isLazy && afterBlank) indent = margin.length;
    if (indent === 0 || (mark && margin === '')) itemLength = 0;
    else if (isLazy) copied += itemLength;
    if (margin === '' && (mark || (afterBlank && !isBlank))) nested = 0;
    else if (mark || margin.includes('>')) nested++;
    if (copied > MOST_COPIED || nested > MOST_NESTED) return true;
    itemLength += line.length + 1;
    afterBlank = isBlank;
  }
  return false;
}

/** Whether the text has structure that would keep the lexer busy far longer than its length warrants. */
function isRunaway(text: string): boolean {
  const source = text.replaceAll(HARMLESS, 'x');
  if (DEEP_NESTING.test(source) || hasHugeItem(source)) return true;
  // Short rows are filled up with cells, so a wide header multiplies every line below it.
  const delimiters = source.match(TABLE_DELIMITERS) ?? [];
  const columns = delimiters.reduce((most, line) => Math.max(most, line.split('|').length), 0);
  return (
    columns > MOST_COLUMNS + 2 ||
    (columns > 10 && columns * source.split('\n').length > source.length + MOST_EMPTY_CELLS)
  );
}

/** Undefined for Markdown that cannot be read in good time, and so is to be shown as it was written. */
export function unlessRunaway<Read>(source: string, read: (source: string) => Read): Read | undefined {
  try {
    return isRunaway(source) ? undefined : read(source);
  } catch {
    // marked recurses, and so do its patterns: megabytes in one block can overflow the stack.
    return undefined;
  }
}

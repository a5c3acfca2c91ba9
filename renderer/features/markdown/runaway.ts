/** Forty quote or list marks at the start of a line, or as many levels of indentation. */
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){40}|^[ \t>]{160,}(?:[-*+]|\d+[.)])[ \t]/m;
/** Fenced code and rules hold no structure, whatever banners are drawn in them. */
const HARMLESS = /^ {0,8}(`{3,}|~{3,})(?![`~])[^`\n]*\n[^]*?(?:^ *\1|(?![^]))|^-[- ]*$|^\*[* ]*$/gm;
const TABLE_DELIMITERS = /^[ \t>|:-]{20,}$/gm;
const MOST_EMPTY_CELLS = 200_000;

/** Whether the text has structure that would keep the lexer busy far longer than its length warrants. */
export function isRunaway(text: string): boolean {
  const source = text.replaceAll(HARMLESS, 'x');
  if (DEEP_NESTING.test(source)) return true;
  // Short rows are filled up with cells, so a wide header multiplies every line below it.
  const delimiters = source.match(TABLE_DELIMITERS) ?? [];
  const columns = delimiters.reduce((most, line) => Math.max(most, line.split('|').length), 0);
  return (
    columns > 500 || (columns > 10 && columns * source.split('\n').length > source.length + MOST_EMPTY_CELLS)
  );
}

import { Lexer, Marked, Tokenizer, type TokenizerObject, type Tokens } from 'marked';

const own = Tokenizer.prototype;

/**
 * Finds a line near the start of a paragraph. marked asks again at every line of a list item, and gives up
 * its own shortcuts once a tokenizer is replaced, so looking to the paragraph's end would be quadratic.
 */
const linesBefore = (line: string): RegExp =>
  new RegExp(String.raw`^[^\n]*\n(?:[^\n]+\n){0,40}?(?= {0,3}${line})`);

const MATHS_OPENING = String.raw`(?:\$\$[A-Za-z\\][^$\n]*|(?:\$\$|\\\[)[ \t]*)\n`;
const OPENS_MATHS = new RegExp(`^ {0,3}${MATHS_OPENING}`);
const BEFORE_MATHS = linesBefore(MATHS_OPENING);
const BEFORE_UNDERLINE = linesBefore(String.raw`(?:=+|-+)[ \t]*(?:\n|$)`);
const BEFORE_FENCE = linesBefore('(?:```|~~~)');

/** A formula may hold blank lines. One that was never closed ends where Markdown or words without a sign of maths follow. */
const BEFORE_PROSE = String.raw`\n[ \t]*\n(?=[ \t]*(?:[#>\x60~]|\*\*)|(?!.*[\\=^_&%{}]).*(?:\p{L}{3}|\p{sc=Han}))`;
const DOLLARS_END = new RegExp(String.raw`(\$\$)|${BEFORE_PROSE}|$`, 'u');
const BRACKET_END = new RegExp(String.raw`(\\\])|${BEFORE_PROSE}|$`, 'u');

/** A formula over several lines, where a lone `=` or a leading `-` must not be read as Markdown. */
export function formulaAt(source: string): { raw: string; tex: string; closed: boolean } | undefined {
  if (!OPENS_MATHS.test(source)) return undefined;
  const body = source.search(/\S/) + 2;
  const end = (source[body - 1] === '$' ? DOLLARS_END : BRACKET_END).exec(source.slice(body));
  const closed = end?.[1] !== undefined;
  const bodyEnd = body + (end?.index ?? 0);
  return { raw: source.slice(0, bodyEnd + (closed ? 2 : 0)), tex: source.slice(body, bodyEnd), closed };
}

/** A formula passes through marked as HTML, whose inside it leaves alone. */
export function formulaToken(source: string): Tokens.HTML | undefined {
  const raw = formulaAt(source)?.raw;
  return raw === undefined ? undefined : { type: 'html', block: true, pre: true, raw, text: raw };
}

const ADDRESS = /^(?:[a-z]+:[/\\]|mailto:|data:|#|$)|\/|\.[a-z]\w{1,4}(?:[#?]|$)/i;

/** The Markdown that shows a definition which is also text, as "[1]: https://…" in a list of sources is. */
export function textOf({ tag, raw }: Tokens.Def): string | undefined {
  return /^\d*$/.test(tag) ? `\\${raw.trim()}` : undefined;
}

const CODE_OR_FORMULA = /`[^`]+`|\$(?![\s\d])[^$`]+(?<!\s)\$/g;
const BARE_PIPE = /(?<!\\)\|/g;

function cellsOf(row: string): string[] {
  const cells = row.trim().replace(/^\|/, '').split(BARE_PIPE);
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

/** marked drops the cells that a row has too many. They come from a pipe in code or a formula, or else join the last. */
function withoutSurplus(row: string, columns: number): string {
  if (cellsOf(row).length <= columns) return row;
  const cells = cellsOf(row.replaceAll(CODE_OR_FORMULA, (span) => span.replaceAll(BARE_PIPE, '\\|')));
  return `|${[...cells.slice(0, columns - 1), cells.slice(columns - 1).join('\\|')].join('|')} |`;
}

/** `false` hands over to marked's own rule. */
const RULES: TokenizerObject = {
  html(source) {
    if (!/^ {0,3}</.test(source)) return formulaToken(source);
    // HTML would take in a fence's first half, and its second would open code that never ends.
    return own.html.call(this, BEFORE_FENCE.exec(source)?.[0] ?? source);
  },
  // A footnote, or a line such as "[Error]: timeout", only looks like a link's definition. Without its tag it defines nothing.
  def(source) {
    const definition = own.def.call(this, source);
    if (!definition) return undefined;
    return definition.tag.startsWith('^') || !ADDRESS.test(definition.href)
      ? { ...definition, tag: '' }
      : definition;
  },
  table(source) {
    const table = own.table.call(this, source);
    if (!table) return undefined;
    const lines = table.raw.split('\n');
    const mended = lines
      .map((line, at) => (at < 2 ? line : withoutSurplus(line, table.header.length)))
      .join('\n');
    return mended === table.raw
      ? table
      : { ...table, rows: own.table.call(this, mended)?.rows ?? table.rows };
  },
  lheading(source) {
    const heading = BEFORE_UNDERLINE.exec(source)?.[0];
    return heading && !BEFORE_MATHS.test(heading) ? false : undefined;
  },
};

/** Makes lexers of block structure. They have no block extension, with which marked turns tabs into spaces in a list's code. */
export function blockLexers(changes?: TokenizerObject): () => Lexer {
  const { defaults } = new Marked({ tokenizer: { ...RULES, ...changes } });
  const startBlock = [(source: string) => BEFORE_MATHS.exec(source)?.[0].length];
  return () => new Lexer({ ...defaults, extensions: { renderers: {}, childTokens: {}, startBlock } });
}

import { Lexer, Marked, walkTokens, type Links, type RendererObject, type Token, type Tokens } from 'marked';
import { blockLexers, formulaToken, textOf } from './markdown/block-rules';
import { INLINE_RULES } from './markdown/inline-rules';

export function isLinkable(href: string): boolean {
  return /^(?:https?|mailto):/i.test(href);
}

const NO_TAGS = { breaks: true, tokenizer: { tag: () => undefined } };
const blockLexer = blockLexers({ html: formulaToken });
const inline = new Marked(NO_TAGS, INLINE_RULES);
const longInline = new Marked(NO_TAGS);

/** Our rules are quadratic on a long paragraph, and marked's own on one with very many marks. */
const LONGEST_RUN = 4000;
const MOST_MARKS = 2000;

function asWritten(text: string): Token[] {
  return text
    .trim()
    .split(/(\n)/)
    .map((raw) => (raw === '\n' ? { type: 'br', raw } : { type: 'escape', raw, text: raw }));
}

function lexRun(text: string, links: Links): Token[] {
  const isLong = text.length > LONGEST_RUN;
  if (isLong && (text.match(/[*_~`[]/g)?.length ?? 0) > MOST_MARKS) return asWritten(text);
  const lexer = new Lexer((isLong ? longInline : inline).defaults);
  lexer.tokens.links = links;
  return lexer.inlineTokens(text);
}

/** Markdown for a file that leaves the app, read as the window reads it. HTML and formulas stay as they were written. */
export function lexDocument(markdown: string): Token[] {
  const lexer = blockLexer();
  const tokens = lexer.blockTokens(markdown.replaceAll(/\r\n?/g, '\n'), []);
  for (const run of lexer.inlineQueue)
    for (const token of lexRun(run.src, lexer.tokens.links)) run.tokens.push(token);
  void walkTokens(tokens, (token) => {
    const { raw } = token;
    if (token.type === 'maths') Object.assign(token, { type: 'escape', text: raw });
    if (token.type === 'html') Object.assign(token, { type: 'paragraph', tokens: asWritten(raw) });
    const text = token.type === 'def' && textOf(token as Tokens.Def);
    if (text) Object.assign(token, { type: 'paragraph', text, tokens: lexRun(text, lexer.tokens.links) });
  });
  return tokens;
}

export function documentHtml(markdown: string, renderer: RendererObject): string {
  return new Marked({ renderer }).parser(lexDocument(markdown));
}

/** The addresses of the pictures that a document takes from this computer. */
export function localPictures(markdown: string): string[] {
  const found = new Set<string>();
  void walkTokens(lexDocument(markdown), (token) => {
    if (token.type === 'image' && !/^(?:https?|data):/i.test(String(token.href)))
      found.add(String(token.href));
  });
  return [...found];
}

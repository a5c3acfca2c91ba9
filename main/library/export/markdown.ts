import { Lexer, type Token, walkTokens } from 'marked';
import { unlessRunaway } from '../../../preload/contract/markdown/runaway';
import type { Piece } from './document';

const escapeText = (text: string): string =>
  text.replace(/[\\`*[\]<&]|(?<![\p{L}\p{N}])_|^[#>]|^(?=~~~|[-=]+\s*$)(?=.)/gmu, '\\$&');

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

/** A fence that a stopped answer left open would swallow the rest of the document. */
function closed(block: Token): string {
  const fence = block.type === 'code' ? /^ {0,3}(`{3,}|~{3,})/.exec(block.raw)?.[1] : undefined;
  const lines = block.raw.trimEnd().split('\n');
  if (!fence || (lines.length > 1 && lines.at(-1)?.trim().startsWith(fence))) return block.raw;
  return `${block.raw.trimEnd()}\n${fence}`;
}

/** A web or mail address, or a plain path. An entity or an escape could spell another scheme. */
const HARMLESS_ADDRESS = /^(?:https?:|mailto:|[^:&\\]*$)/i;

/** The characters to escape so that a token is only shown. */
function signsToEscape(token: Token): string[] {
  if (token.type === 'html') return ['<'];
  if (token.type !== 'link' && token.type !== 'image' && token.type !== 'def') return [];
  if (!HARMLESS_ADDRESS.test(String(token.href))) return ['<', '\\['];
  // Without its mark a picture is a link, which no viewer fetches by itself.
  return token.type === 'image' ? ['!(?=\\[)'] : [];
}

/** The app runs and fetches nothing for an answer, and neither should whatever opens the export. */
function inert(markdown: string): string {
  const blocks = Lexer.lex(markdown).map((block) => {
    if (block.type === 'code') return closed(block);
    const code: string[] = [];
    const signs = new Set<string>();
    void walkTokens([block], (token) => {
      for (const sign of signsToEscape(token)) signs.add(sign);
      if (token.type === 'code' || token.type === 'codespan') code.push(...token.raw.split('\n'));
    });
    if (signs.size === 0) return block.raw;
    let rest = block.raw;
    let result = '';
    // What stood inside HTML is read as Markdown once the tags are text.
    if (signs.has('<')) signs.add('\\[');
    const unescaped = new RegExp(String.raw`(?<!\\)((?:\\\\)*)(${[...signs].join('|')})`, 'g');
    const escapeSigns = (text: string): string => text.replace(unescaped, '$1\\$2');
    for (const piece of code) {
      const at = rest.indexOf(piece);
      if (at < 0) continue;
      result += escapeSigns(rest.slice(0, at)) + piece;
      rest = rest.slice(at + piece.length);
    }
    return result + escapeSigns(rest);
  });
  const escaped = blocks.join('').trimEnd();
  // Escaping one thing can give the next another meaning. Then it all goes out as it was typed.
  let isLive = false;
  void walkTokens(Lexer.lex(escaped), (token) => void (isLive ||= signsToEscape(token).length > 0));
  return isLive ? fenced(markdown) : escaped;
}

function markdownOf(piece: Piece): string {
  switch (piece.type) {
    case 'title':
      return `# ${escapeText(piece.text)}`;
    case 'branch':
      return `---\n\n# ${escapeText(piece.text)}`;
    case 'speaker':
      return `## ${piece.text}`;
    case 'markdown':
      return unlessRunaway(piece.text, inert) ?? fenced(piece.text);
    case 'plain':
      return escapeText(piece.text.trim()).replace(/(?<=.)\n(?=.)/g, '  \n');
    case 'note':
      return `> ${escapeText(piece.text)}`;
    case 'output':
      return fenced(piece.text);
    case 'picture':
      return `![](${piece.url})`;
  }
}

export function* asMarkdown(pieces: Iterable<Piece>): Generator<string> {
  for (const piece of pieces) yield `${markdownOf(piece)}\n\n`;
}

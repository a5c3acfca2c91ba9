import { Lexer, type Token, walkTokens } from 'marked';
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

/** The app shows an answer's HTML as text, and so should whatever opens the export. */
function withHtmlAsText(markdown: string): string {
  const blocks = Lexer.lex(markdown).map((block) => {
    if (block.type === 'code') return closed(block);
    const code: string[] = [];
    let hasHtml = false;
    void walkTokens([block], (token) => {
      if (token.type === 'html') hasHtml = true;
      if (token.type === 'code' || token.type === 'codespan') code.push(...token.raw.split('\n'));
    });
    if (!hasHtml) return block.raw;
    let rest = block.raw;
    let result = '';
    const escapeTags = (text: string): string => text.replace(/(?<!\\)((?:\\\\)*)</g, '$1\\<');
    for (const piece of code) {
      const at = rest.indexOf(piece);
      if (at < 0) continue;
      result += escapeTags(rest.slice(0, at)) + piece;
      rest = rest.slice(at + piece.length);
    }
    return result + escapeTags(rest);
  });
  return blocks.join('').trimEnd();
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
      return withHtmlAsText(piece.text);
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

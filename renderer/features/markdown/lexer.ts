import { Lexer, Marked, type Links, type Token } from 'marked';
import { blockLexers } from '../../../preload/contract/markdown/block-rules';
import { INLINE_RULES } from '../../../preload/contract/markdown/inline-rules';

const blockLexer = blockLexers();
const inline = new Marked(INLINE_RULES);

/** Block structure only. The text inside a block is lexed when it is drawn. */
export function lexBlocks(source: string): { tokens: Token[]; links: Links } {
  const lexer = blockLexer();
  return { tokens: lexer.blockTokens(source, []), links: lexer.tokens.links };
}

export function lexInline(source: string, links: Links): Token[] {
  const lexer = new Lexer(inline.defaults);
  lexer.tokens.links = links;
  return lexer.inlineTokens(source);
}

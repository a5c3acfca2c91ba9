import { Lexer, Marked, type Links, type Token, type TokenizerExtension } from 'marked';

const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uffef]/u;

/** CommonMark wants a space outside `**注意：**`, and Chinese is written without spaces. */
const cjkBold: TokenizerExtension = {
  name: 'cjkBold',
  level: 'inline',
  tokenizer(source, before) {
    const match = /^\*\*(?![\s*])((?:`[^`\n]*`|[^*`\n]|\*(?!\*))+?)(?<![\s\\])\*\*(?!\*)/.exec(source);
    if (!match) return undefined;
    const [raw, text = ''] = match;
    if (!CJK.test((before.at(-1)?.raw.at(-1) ?? '') + source.slice(0, raw.length + 1))) return undefined;
    return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
  },
};

/** A bare address ends at Chinese punctuation or where Chinese prose starts; `/wiki/中国` stays whole. */
const cjkBareLink: TokenizerExtension = {
  name: 'cjkBareLink',
  level: 'inline',
  tokenizer(source) {
    const address = /^(?:https?:\/\/|www\.)\S+/i.exec(source)?.[0];
    if (!address || this.lexer.state.inLink) return undefined;
    const end = address.search(/[\u3000-\u303f\uff00-\uffef“”‘’…—]|(?<=[a-z\d,)])\p{sc=Han}/iu);
    return end < 0 ? undefined : this.lexer.tokenizer.url(address.slice(0, end));
  },
};

const INLINE_MATHS = [
  { display: true, pattern: /^\$\$(?![$),.])([^`$]+)\$\$(?!\$)/ },
  // Without a sign of maths inside, `\[1\]` is a pair of escaped brackets.
  { display: true, pattern: /^\\\[(?=[^\]]{0,200}?(?:[=^_+]|\\[a-z]))((?:(?!\\\[)[^`])+?)\\\]/i },
  { display: false, pattern: /^\\\(((?:(?!\\\()[^`])+?)\\\)/ },
  // Prices and shell variables stay text: the closing sign follows no space or joining mark, and no word follows it.
  { display: false, pattern: /^\$(?![\s$),])((?:\\.|[^\\$`\n])+)(?<![\s(/:,，、])\$(?![\w${])/ },
];

const inlineMaths: TokenizerExtension = {
  name: 'inlineMaths',
  level: 'inline',
  start: (source) => source.indexOf('$'),
  tokenizer(source) {
    if (source[0] !== '$' && source[0] !== '\\') return undefined;
    for (const { display, pattern } of INLINE_MATHS) {
      const [raw, text] = pattern.exec(source) ?? [];
      // "5$，或 6$" is a pair of prices; real maths puts Chinese words inside a command.
      if (raw && text && (!CJK.test(text) || /[\\=_]/.test(text)))
        return { type: 'maths', raw, text, display };
    }
    return undefined;
  },
};

const MATHS_OPENING = String.raw` {0,3}(?:\$\$(?:\\begin[^$\n]*)?|\\\[)[ \t]*\n`;
const OPENS_MATHS = new RegExp(`^${MATHS_OPENING}`);
const MATHS_INTERRUPTS = new RegExp(`\n${MATHS_OPENING}`);

/** A formula over several lines, where a lone `=` or a leading `-` must not be read as Markdown. */
const blockMaths: TokenizerExtension = {
  name: 'blockMaths',
  level: 'block',
  start(source) {
    const paragraphEnd = source.indexOf('\n\n');
    const at = source.slice(0, paragraphEnd < 0 ? undefined : paragraphEnd + 1).search(MATHS_INTERRUPTS);
    return at < 0 ? undefined : at + 1;
  },
  tokenizer(source) {
    if (!OPENS_MATHS.test(source)) return undefined;
    const body = source.search(/\S/) + 2;
    const ending = source[body - 1] === '$' ? /(\$\$)|\n[ \t]*\n|$/ : /(\\\])|\n[ \t]*\n|$/;
    const end = ending.exec(source.slice(body));
    const closed = end?.[1] !== undefined;
    const bodyEnd = body + (end?.index ?? 0);
    return {
      type: 'maths',
      raw: source.slice(0, bodyEnd + (closed ? 2 : 0)),
      text: source.slice(body, bodyEnd),
      closed,
    };
  },
};

const inline = new Marked({ breaks: true, extensions: [inlineMaths, cjkBold, cjkBareLink] });
const prose = new Marked();
const proseWithMaths = new Marked({
  extensions: [blockMaths],
  tokenizer: {
    lheading(source) {
      const heading = this.rules.block.lheading.exec(source)?.[0];
      // `false` hands over to marked's own rule.
      return heading && MATHS_INTERRUPTS.test(heading) ? undefined : false;
    },
  },
});

/** Block structure only. The text inside a block is lexed when it is drawn. */
export function lexBlocks(source: string): { tokens: Token[]; links: Links } {
  // Any block extension makes marked turn tabs into spaces in a list's code, so ours is used only when needed.
  const hasMaths = /(?:\$\$(?:\\begin[^$\n]*)?|\\\[)[ \t]*\n/.test(source);
  const lexer = new Lexer((hasMaths ? proseWithMaths : prose).defaults);
  return { tokens: lexer.blockTokens(source, []), links: lexer.tokens.links };
}

export function lexInline(source: string, links: Links): Token[] {
  const lexer = new Lexer(inline.defaults);
  lexer.tokens.links = links;
  return lexer.inlineTokens(source);
}

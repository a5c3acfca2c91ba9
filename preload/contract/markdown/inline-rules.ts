// Where Markdown's own rules would drop or misread what models write. They hold in the window and in every document.
import type { MarkedExtension, Token, TokenizerExtension } from 'marked';

const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uffef]/u;
const CJK_PUNCTUATION = String.raw`\u3000-\u303f\uff00-\uffef“”‘’…—`;

const lastCharacterOf = (tokens: Token[]): string => tokens.at(-1)?.raw.at(-1) ?? '';
const asWritten = (raw: string): Token => ({ type: 'escape', raw, text: raw });

const CJK_EMPHASIS = [
  { type: 'em', pattern: /^\*(\*\*(?![\s*])[^*`\n]+(?<![\s\\])\*\*)\*(?!\*)/ },
  { type: 'strong', pattern: /^\*\*(?![\s*])((?:`[^`\n]*`|[^*`\n]|\*(?!\*))+?)(?<![\s\\])\*\*(?!\*)/ },
  { type: 'del', pattern: /^~~(?![\s~])([^~`\n]+)(?<![\s\\])~~(?!~)/ },
  // One star is too often something else, as in "删除*.txt，*.md".
  {
    type: 'em',
    pattern: new RegExp(`^\\*(?![\\s!-/\\d])([^*\`\\n]*[${CJK_PUNCTUATION}])\\*(?=\\p{L})`, 'u'),
  },
];

/** CommonMark wants a space outside `**注意：**`, and Chinese is written without spaces. */
const cjkEmphasis: TokenizerExtension = {
  name: 'cjkEmphasis',
  level: 'inline',
  tokenizer(source, before) {
    if (source[0] !== '*' && source[0] !== '~') return undefined;
    for (const { type, pattern } of CJK_EMPHASIS) {
      const [raw, text] = pattern.exec(source) ?? [];
      if (raw && text && CJK.test(lastCharacterOf(before) + source.slice(0, raw.length + 1)))
        return { type, raw, text, tokens: this.lexer.inlineTokens(text) };
    }
    return undefined;
  },
};

const CJK_PROSE = new RegExp(String.raw`[${CJK_PUNCTUATION}]|(?<=[a-z\d,)])\p{sc=Han}`, 'iu');

/** A bare address ends at Chinese punctuation or where Chinese prose starts; `/wiki/中国` stays whole. */
const cjkBareLink: TokenizerExtension = {
  name: 'cjkBareLink',
  level: 'inline',
  tokenizer(source) {
    const address = /^(?:https?:\/\/|www\.)\S+/i.exec(source)?.[0];
    if (!address || this.lexer.state.inLink) return undefined;
    const end = address.search(CJK_PROSE);
    return end < 0 ? undefined : this.lexer.tokenizer.url(address.slice(0, end));
  },
};

/** "20~25 or 30~35" strikes nothing out, and neither "2*3 and 4*5" nor a blank to fill in stresses anything. */
const plainSigns: TokenizerExtension = {
  name: 'plainSigns',
  level: 'inline',
  tokenizer(source, before) {
    if (/^\*\d/.test(source) && /\d/.test(lastCharacterOf(before))) return asWritten('*');
    const signs = /^(?:~(?!~)|\*{8,}|_{8,})/.exec(source)?.[0];
    return signs ? asWritten(signs) : undefined;
  },
};

/** Markdown would make "15[1]" read as 151, and "[1][2]" one link that says 1 and leads to source 2. */
const citation: TokenizerExtension = {
  name: 'citation',
  level: 'inline',
  tokenizer(source) {
    const [raw, number = ''] = /^\[(\d{1,3})\](?!\(|\[[^\d^])/.exec(source) ?? [];
    if (!raw) return undefined;
    const cited = !this.lexer.state.inLink && this.lexer.tokens.links[number];
    return cited ? { ...cited, type: 'link', raw, text: raw, tokens: [asWritten(raw)] } : asWritten(raw);
  },
};

/** With doubled backslashes a path is already written for Markdown, and neither "A:\(x\)" nor "A:\_\_" is one. */
const PATH_START = String.raw`(?:\b[a-z]:|%\w+%|~|\\\\[\w.-]+)\\(?![\s\\([{*$%]|_\\)`;
const HOLDS_PATH = new RegExp(PATH_START, 'i');
/** Chinese goes on after a path without a space, so a formula or a link ends it too. */
const PATH = new RegExp(String.raw`^${PATH_START}(?:\\[$[]|[^\s*\x60<>|"$[${CJK_PUNCTUATION}])*`, 'i');
const LINK_TO_PATH = new RegExp(String.raw`^!?\[[^\]]*\]\(<?(?=${PATH_START})`, 'i');

/** Markdown takes the backslash in `C:\Users\me\.pi` for an escape, and drops it. */
const windowsPath: TokenizerExtension = {
  name: 'windowsPath',
  level: 'inline',
  start: (source) => source.search(HOLDS_PATH),
  tokenizer(source) {
    const path = PATH.exec(source)?.[0];
    if (path) return asWritten(path);
    const opening = LINK_TO_PATH.exec(source)?.[0];
    const link = opening && this.lexer.tokenizer.link(source);
    if (!link) return undefined;
    const rest = link.raw.slice(opening.length, -1);
    return { ...link, href: rest.split(opening.endsWith('<') ? '>' : /\s/, 1)[0] };
  },
};

/** Prices and shell variables stay text: the closing sign follows no space or joining mark, and no word follows it. */
const BETWEEN_DOLLARS = /\$(?![\s$),])((?:\\.|[^\\$`\n])+)(?<![\s(/:,，、])\$(?![\w${])/g;

const INLINE_MATHS = [
  { display: true, pattern: /^\$\$(?![$),.])([^`$]+)\$\$(?!\$)/ },
  // Without a sign of maths inside, `\[1\]` is a pair of escaped brackets.
  { display: true, pattern: /^\\\[(?=[^\]]{0,200}?(?:[=^_+]|\\[a-z]))((?:(?!\\\[)[^`])+?)\\\]/i },
  { display: false, pattern: /^\\\(((?:(?!\\\()[^`])+?)\\\)/ },
  { display: false, pattern: new RegExp(`^${BETWEEN_DOLLARS.source}`) },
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

/** Emphasis looks ahead for its end, and would find one in a formula or a product. "**5$** or **6$**" holds neither. */
function emStrongMask(source: string): string {
  return source
    .replaceAll(BETWEEN_DOLLARS, (raw) => (/^\$[*_]|\*\*/.test(raw) ? raw : raw.replaceAll(/[*_~]/g, 'a')))
    .replaceAll(/(?<=\d)\*(?=\d)/g, 'a');
}

export const INLINE_RULES: MarkedExtension = {
  breaks: true,
  // marked tries the last one first.
  extensions: [plainSigns, citation, windowsPath, inlineMaths, cjkEmphasis, cjkBareLink],
  hooks: { emStrongMask },
};

const MOST_TERMS = 32;
/** A pasted page is sought, and marked, by its beginning: all of it would make a pattern too large to run. */
const LONGEST_QUERY = 500;
const LONGEST_LITERAL = 10_000;
const NON_ASCII = /\P{ASCII}/u;
// Han has no case or accents, so leaving it out saves a call for each character of Chinese text.
const FOLDABLE = /[A-Z]+|[^\p{ASCII}\p{Unified_Ideograph}]/gu;
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Default_Ignorable_Code_Point}/gu;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{Extended_Pictographic}`;
const SPACED_LETTER = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`;
const WORD = new RegExp(`[${UNSPACED}]|${SPACED_LETTER}+`, 'gv');

/** Letters that Unicode does not take apart, as people type them on a plain keyboard. */
const PLAIN_LETTERS = new Map(
  Object.entries({
    ß: 'ss',
    æ: 'ae',
    œ: 'oe',
    ø: 'o',
    ł: 'l',
    đ: 'd',
    ı: 'i',
    ς: 'σ',
    '’': "'",
    '‘': "'",
    '“': '"',
    '”': '"',
  }),
);

function foldPiece(piece: string): string {
  const bare = piece.normalize('NFKD').toLowerCase().replace(ACCENTS, '');
  return PLAIN_LETTERS.get(bare) ?? bare;
}

/** Removes the differences that a search ignores: letter case, accents and character width. */
export function fold(text: string): string {
  return NON_ASCII.test(text) ? text.replace(FOLDABLE, foldPiece) : text.toLowerCase();
}

/** In scripts written without spaces, each character counts as a word. */
function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** What stands between the spaces of a query, each as its words. */
export function termsOf(query: string): string[][] {
  return query
    .trimStart()
    .slice(0, LONGEST_QUERY)
    .split(/\s+/)
    .map(wordsOf)
    .filter((words) => words.length > 0)
    .slice(0, MOST_TERMS);
}

/** Text for SQLite's `ascii` tokenizer, which splits and folds plain ASCII just as `wordsOf` does. */
export function indexable(text: string): string {
  return NON_ASCII.test(text) ? wordsOf(text).join(' ') : text;
}

type Range = [start: number, end: number];

/** Where a pattern matches the folded text, as positions in the text itself. */
export function matchFolded(text: string, pattern: RegExp, limit: number): Range[] {
  const resized: { from: number; to: number; start: number; end: number }[] = [];
  let drift = 0;
  const folded = text.replace(FOLDABLE, (piece: string, start: number) => {
    const result = foldPiece(piece);
    if (result.length !== piece.length) {
      const from = start + drift;
      resized.push({ from, to: from + result.length, start, end: start + piece.length });
      drift += result.length - piece.length;
    }
    return result;
  });

  let next = 0;
  const original = (position: number, side: 'start' | 'end') => {
    while ((resized[next]?.to ?? Infinity) <= position) next++;
    const around = resized[next];
    if (around && around.from < position) return around[side];
    const before = resized[next - 1];
    return before ? before.end + position - before.to : position;
  };

  const ranges: Range[] = [];
  for (const match of folded.matchAll(pattern)) {
    ranges.push([original(match.index, 'start'), original(match.index + match[0].length, 'end')]);
    if (ranges.length === limit) break;
  }
  return ranges;
}

const STARTS_SPACED = new RegExp(`^${SPACED_LETTER}`, 'v');

/** Matches any of these runs of words at the start of a word, whatever stands between them. */
export function wordsPattern(runs: string[][]): RegExp {
  const sources = runs.map((words) => {
    const boundary = STARTS_SPACED.test(words[0] ?? '') ? `(?<!${SPACED_LETTER})` : '';
    return boundary + words.join(String.raw`[^\p{L}\p{N}]*?`);
  });
  return new RegExp(sources.join('|'), 'gv');
}

export function literalPattern(text: string): RegExp {
  return new RegExp(
    fold(text)
      .slice(0, LONGEST_LITERAL)
      .replace(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`),
    'g',
  );
}

/** How often folded text is in a message. The user looks for what they see, so not at an answer's marks for bold and code. */
export function countShown(wanted: string, isAnswer: boolean, said: string, aside = ''): number {
  const shown = isAnswer && !/[*`]/.test(wanted) ? said.replace(/\*\*|`/g, '') : said;
  return wanted ? fold(`${shown}\n${aside}`).split(wanted).length - 1 : 0;
}

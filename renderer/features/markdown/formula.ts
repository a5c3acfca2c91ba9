import type { KatexOptions } from 'katex';
import 'katex/contrib/mhchem';

const LONGEST = 4000;
const LONGEST_WITH_MACROS = 400;
/** mhchem writes some twenty signs of TeX for each of its own. */
const LONGEST_WITH_CHEMISTRY = 1000;
const MOST_TOKENS = 12_000;

const CHEMISTRY = /\\(?:ce|pu)(?![a-z])/i;
const DEFINES_MACRO = /\\(?:g?def|(?:re)?newcommand|providecommand)(?![a-z])/i;
/** With these a formula can write commands that its source does not show. */
const REWRITES_ITSELF = /\\(?:(?:[ex]def|(?:future)?let|expandafter|noexpand)(?![a-z])|@)/i;
/** KaTeX makes as many columns as `alignat` asks for, until the page runs out of memory. */
const UNCHECKED_BEGIN = /\\begin(?![a-z])(?!\s*\{[a-z]+(?:(?<!at)\*?\}|\*?\}\s*\{\d{1,2}\}))/i;

/** KaTeX's `maxExpand` counts expansions, not what they yield: each can multiply its argument. */
function expansionsAllowed(tex: string): number {
  const uses: string[] = tex.replace(/^\s*\\def\s*\\[a-z]+(?:#\d)+/i, '').match(/#\d?/g) ?? [];
  if (tex.length > LONGEST_WITH_MACROS || uses.includes('#') || (uses.length > 0 && tex.includes('\\begin')))
    return 0;
  const copies = Math.max(1, ...uses.map((use) => uses.filter((other) => other === use).length));
  const growth = MOST_TOKENS / tex.length;
  return Math.floor(copies === 1 ? growth : Math.log(growth) / Math.log(copies));
}

/** What KaTeX is given for a formula, or nothing if it could hold up the window. */
export function forKatex(source: string): { tex: string; options: KatexOptions } | undefined {
  if (source.length > LONGEST || REWRITES_ITSELF.test(source) || UNCHECKED_BEGIN.test(source))
    return undefined;
  if (CHEMISTRY.test(source) && (source.length > LONGEST_WITH_CHEMISTRY || DEFINES_MACRO.test(source)))
    return undefined;
  // KaTeX's own commands count too, and a thin space is three of them.
  const maxExpand = DEFINES_MACRO.test(source) ? expansionsAllowed(source) : LONGEST;
  if (maxExpand === 0) return undefined;
  return {
    // In TeX a bare % hides the rest of its line, so "20% \times 5" would show as "20".
    tex: source.trimEnd().replaceAll(/(?<=\d)%|(?<!\\)%(?=[^\n]*$)/g, '\\%'),
    options: {
      strict: 'ignore',
      trust: false,
      maxSize: 20,
      maxExpand,
      macros: { '\\label': '\\@firstoftwo{}{#1}' },
    },
  };
}

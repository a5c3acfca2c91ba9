import { getTokens } from '@ironcalc/wasm';
import type { Spot } from './formulas';

/** A token of a formula, or an opening bracket with all that it holds. */
export interface Term {
  kind: 'cells' | 'name' | 'other';
  /** As it was written, with the spaces before it. */
  text: string;
  range?: { sheet?: string | null; right: Spot };
  /** The function before the bracket, in capitals and without a file's prefix. */
  calls?: string;
  /** What stands between the commas inside the bracket. */
  given?: Term[][];
  closing?: string;
}

export function parse(formula: string): Term[] {
  // The engine counts whole characters.
  const characters = Array.from(formula);
  const whole: Term[] = [];
  const open: Term[] = [];
  let done = 0;
  for (const { token, end } of getTokens(formula)) {
    const text = characters.slice(done, end).join('');
    done = end;
    const bracket = open.at(-1);
    const terms = bracket?.given?.at(-1) ?? whole;
    if (token === 'LeftParenthesis' || token === 'LeftBrace') {
      const name = terms.at(-1)?.kind === 'name' ? (terms.pop()?.text ?? '') : '';
      const calls = name
        .trim()
        .toUpperCase()
        .replace(/^(_XL\w+\.)+/, '');
      const term: Term = { kind: 'other', text: name + text, calls, given: [[]] };
      terms.push(term);
      open.push(term);
    } else if (bracket && token === 'Comma') bracket.given?.push([]);
    else if (bracket && (token === 'RightParenthesis' || token === 'RightBrace')) {
      bracket.closing = text;
      open.pop();
    } else if (typeof token === 'string') terms.push({ kind: 'other', text });
    else if ('Range' in token) terms.push({ kind: 'cells', text, range: token.Range });
    else terms.push({ kind: 'Reference' in token ? 'cells' : 'Ident' in token ? 'name' : 'other', text });
  }
  return done < characters.length
    ? [...whole, { kind: 'other', text: characters.slice(done).join('') }]
    : whole;
}

/** The formula again, with each call for which `change` has an answer written that way. */
export function textOf(terms: Term[], change: (name: string, given: string[]) => string | undefined): string {
  const texts = terms.map(({ text, calls = '', given, closing }) => {
    const parts = given?.map((each) => textOf(each, change)) ?? [];
    return (closing && change(calls, parts)) ?? text + parts.join(',') + (closing ?? '');
  });
  return texts.join('');
}

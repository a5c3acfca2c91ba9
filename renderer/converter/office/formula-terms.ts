import type { Spot } from './formulas';
import { ironCalc } from './iron-calc';

/** One cell or several. A sheet that is not named is the formula's own. */
export interface Range {
  sheet?: string | null;
  left: Spot;
  right: Spot;
}

/** A token of a formula, or an opening bracket with all that it holds. */
export interface Term {
  kind: 'cell' | 'cells' | 'name' | 'other';
  /** As it was written, with the spaces before it. */
  text: string;
  range?: Range;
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
  for (const { token, end } of ironCalc.getTokens(formula)) {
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
    else if ('Reference' in token) {
      const cell = token.Reference;
      terms.push({ kind: 'cell', text, range: { sheet: cell.sheet, left: cell, right: cell } });
    } else terms.push({ kind: 'Ident' in token ? 'name' : 'other', text });
  }
  return done < characters.length
    ? [...whole, { kind: 'other', text: characters.slice(done).join('') }]
    : whole;
}

export const flattened = (terms: Term[]): Term[] =>
  terms.flatMap((term) => [term, ...flattened(term.given?.flat() ?? [])]);

/** The formula again, with each call for which `change` has an answer written that way. */
export function textOf(terms: Term[], change: (name: string, given: string[]) => string | undefined): string {
  const texts = terms.map(({ text, calls = '', given, closing }) => {
    const parts = given?.map((each) => textOf(each, change)) ?? [];
    return (closing && change(calls, parts)) ?? text + parts.join(',') + (closing ?? '');
  });
  return texts.join('');
}

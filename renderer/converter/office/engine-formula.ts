import { flattened, parse, textOf, type Range, type Term } from './formula-terms';
import { codeOf, outsideQuotes } from './formulas';

export type Kind = 'empty' | 'number' | 'other';

/** What a formula's workbook decides. */
export interface Surroundings {
  /** What a defined name stands for, if the engine has taken it. */
  named(name: string): string | undefined;
  /** What each cell holds, row by row, down to the first row below the sheet's last. */
  kindsIn(range: Range): Kind[];
  /** Excel finds a sheet whatever the case of its name, and the engine does not. */
  isMiscased(sheet: string): boolean;
  trusts(functionName: string): boolean;
}

/** One value, a range of cells, or an array that is written out or worked out. */
type Shape = 'v' | 'r' | 'a';

interface Argument {
  shape: Shape;
  text: string;
  kinds?: () => Kind[];
}

/** These work on each value of a range or an array, and give an array. The first is a pair of brackets. */
const ON_EACH = /^(|IF|ABS|YEAR|MONTH|DAY|WEEKDAY|LEFT|FILTER|SORT|UNIQUE)$/;

/**
 * The shapes of argument that the engine is known to get right, beyond single values. Given others, it
 * often answers with a plausible number: AVERAGE(IF(…)) counts each FALSE, and ISNUMBER(A1:A9) is one FALSE.
 */
const SHAPES_TAKEN: [functions: RegExp, shapes: RegExp][] = [
  [/^(SUM|SUMPRODUCT|MAX|MIN|AND|OR|COUNTA)$/, /./],
  [/^(AVERAGE|MEDIAN|MODE|COUNT|COUNTBLANK|PRODUCT|STDEV|VAR|CORREL|SLOPE|INTERCEPT)(P|\.\w+)?$/, /^[vr]+$/],
  [/^(SUBTOTAL|CONCAT|TEXTJOIN|ROWS|COLUMNS|NPV|XNPV|IRR|XIRR)$/, /^[vr]+$/],
  [/^(INDEX|LARGE|SMALL|PERCENTILE|QUARTILE)(\.\w+)?$/, /^[ra]v+$/],
  [/^(RANK|XLOOKUP|XMATCH|FORECAST)(\.\w+)?$/, /^vr[vr]*$/],
  [/^(MATCH|[HV]?LOOKUP)$/, /^v[ra]+v*$/],
  [/^(WORKDAY|NETWORKDAYS)(\.INTL)?$/, /^v+r$/],
  [/^COUNTIFS?$/, /^(rv)+$/],
  [/^(SUM|AVERAGE)IF$/, /^rvr?$/],
  [/^(SUM|AVERAGE|MAX|MIN)IFS$/, /^r(rv)+$/],
];

/** ">10%" or ">$5" is compared as text. */
const HARD_CRITERION = /^"[<>=]+\s*(\p{Sc}|-?\d[^"]*[%\p{Sc} ])/u;
/** The engine's own formats round wrongly (0.996 becomes 0.00, 8:20 becomes 8:19), all but plain dates. */
const PLAIN_DATE = /^"[ymd /.,-]+"$/i;
/** These it gets right for a positive number that is rounded already. */
const PLAIN_NUMBER = /^"(\p{Sc}?)((?:#,##)?0+(?:\.(0+))?(%?))( ?\p{Sc}|)"$/u;

/** "Not this text" misses empty cells and numbers, and "not this number" misses all but numbers. */
function missesCells(name: string, given: Argument[]): boolean {
  const figures = name.startsWith('COUNT') ? undefined : given[name.endsWith('S') || !given[2] ? 0 : 2];
  return given.some(({ text }, place) => {
    if (!/^"<>(?!"$)/.test(text)) return false;
    const seen = /^"<>-?[\d.]+"$/.test(text) ? 'number' : 'other';
    const kinds = given[place - 1]?.kinds?.();
    const counted = figures?.kinds?.();
    // What is joined on may be either.
    if (!kinds || (text.startsWith('"<>"&') && kinds.includes('number'))) return true;
    return kinds.some((kind, index) => kind !== seen && (!counted || counted[index] === 'number'));
  });
}

/** A search for the nearest value is led astray by empty cells at the end of its range. */
function seeksNearest(name: string, given: Argument[]): boolean {
  const mode = name === 'LOOKUP' ? undefined : given[name === 'MATCH' ? 2 : 3];
  return /^(MATCH|[HV]?LOOKUP)$/.test(name) && !/^(0|FALSE|FALSE\(\)|)$/i.test(mode?.text ?? '1');
}

function isCalledSafely(name: string, given: Argument[]): boolean {
  const [, second] = given;
  if (name === 'TEXT' && ![PLAIN_DATE, PLAIN_NUMBER].some((plain) => plain.test(second?.text ?? '')))
    return false;
  if (
    /.IFS?$/.test(name) &&
    (given.some(({ text }) => HARD_CRITERION.test(text)) || missesCells(name, given))
  )
    return false;
  if (seeksNearest(name, given) && second?.kinds?.().at(-1) === 'empty') return false;
  const shapes = given.map(({ shape }) => shape).join('');
  if (/^v*$/.test(shapes) || ON_EACH.test(name)) return true;
  return SHAPES_TAKEN.some(([functions, taken]) => functions.test(name) && taken.test(shapes));
}

/** It reads a table's column, another file, or a run of sheets as in Jan:Dec!B2. */
export function reachesBeyondEngine(formula: string): boolean {
  return /\[|:[\p{L}\d_]+!/u.test(codeOf(formula));
}

/** The engine rounds 8.325 to 8.32 and 1.1 up to 1.11, but is right about whole numbers. */
function rounded(value: string, digits: string | number, how = 'ROUND'): string {
  return `(${how}((${value})*10^(${digits}),0)/10^(${digits}))`;
}

function textAsExcel(value: string, format: string): string | undefined {
  if (PLAIN_DATE.test(format)) return `TEXT(${value},${format.toLowerCase()})`;
  const [, before, digits, decimals = '', percent, after] = PLAIN_NUMBER.exec(format) ?? [];
  if (!digits) return undefined;
  const number = rounded(value, decimals.length + (percent ? 2 : 0));
  const text = `IF(${number}<0,"-","")&"${before}"&TEXT(ABS(${number}),"${digits}")&"${after}"`;
  return `IF(ISTEXT(${value}),TEXT(${value},"${digits}"),${text})`;
}

function callAsExcel(name: string, [value = '', by = '', ...extra]: string[]): string | undefined {
  if (name === 'FIXED' || name === 'DOLLAR')
    return `${name}(${[rounded(value, by.trim() || 2), by.trim() || 2, ...extra].join(',')})`;
  if (extra.length > 0) return undefined;
  if (name === 'TEXT') return textAsExcel(value, by.trim());
  // The engine has a sheet of stepping stones before the others, and no links.
  if (name === 'SHEET' || (name === 'SHEETS' && !value)) return `(${name}(${value})-1)`;
  if (name === 'HYPERLINK') return `(${by || value})`;
  if (name === 'INT') return `FLOOR.MATH(${value})`;
  if (name === 'MROUND') return `(ROUND((${value})/(${by}),0)*(${by}))`;
  if (!/^(ROUND(UP|DOWN)?|TRUNC)$/.test(name)) return undefined;
  return rounded(value, by.trim() || 0, name.replace('TRUNC', 'ROUNDDOWN'));
}

/** The formula as the engine must be given it to calculate as Excel does. */
export function forEngine(formula: string): string {
  const mended = /(ROUND\w*|TRUNC|INT|HYPERLINK|TEXT|FIXED|DOLLAR|SHEETS?)\(/i.test(formula)
    ? textOf(parse(formula), callAsExcel)
    : formula;
  // It drops the "--" that makes a number of TRUE.
  return outsideQuotes(mended, (code) => code.replaceAll(/(?<=[(,*+&=<>]\s*)--/g, '1*')).replace(/^--/, '1*');
}

/** The cells, ranges and names that a formula reads. Null if that shows only as it is worked out. */
export function referencesIn(formula: string): string[] | null {
  const terms = flattened(parse(formula));
  if (terms.some(({ calls, text }) => calls === 'INDIRECT' || calls === 'OFFSET' || text === ':'))
    return null;
  return terms.filter(({ kind }) => kind !== 'other').map(({ text }) => text);
}

/** Null for what the engine may get wrong. */
function judgeTerm({ kind, text, calls = '', given, range }: Term, around: Surroundings): Argument | null {
  if (kind === 'name') {
    const meaning = around.named(text.trim());
    return meaning === undefined ? null : judge(parse(meaning), around);
  }
  if (range?.sheet && around.isMiscased(range.sheet)) return null;
  if (range && kind === 'cells') return { shape: 'r', text, kinds: () => around.kindsIn(range) };
  if (!given) return { shape: 'v', text };
  if (text.endsWith('{')) return { shape: 'a', text };
  const judged = given.map((terms) => judge(terms, around));
  if (!judged.every((each) => each !== null)) return null;
  if ((calls && !around.trusts(calls)) || !isCalledSafely(calls, judged)) return null;
  return { shape: ON_EACH.test(calls) && judged.some(({ shape }) => shape !== 'v') ? 'a' : 'v', text };
}

function judge(terms: Term[], around: Surroundings): Argument | null {
  const judged = terms.map((term) => judgeTerm(term, around));
  if (!judged.every((each) => each !== null)) return null;
  const text = judged.map((each) => each.text.trim()).join('');
  if (judged.every(({ shape }) => shape === 'v')) return { shape: 'v', text };
  // A minus sign or a percent sign does not work on an array.
  if (/^-(?![-\d])|\D%$/.test(text)) return null;
  return judged.length === 1 ? (judged[0] ?? null) : { shape: 'a', text };
}

/** Whether the engine's result can be taken for Excel's. */
export function isReliable(formula: string, around: Surroundings): boolean {
  if (reachesBeyondEngine(formula) || /[/^]\s*--/.test(codeOf(formula))) return false;
  return judge(parse(forEngine(formula)), around) !== null;
}

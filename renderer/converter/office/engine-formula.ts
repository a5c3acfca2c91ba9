import { parse, textOf, type Term } from './formula-terms';
import { codeOf, outsideQuotes, type Spot } from './formulas';

/** What a formula's workbook decides. */
export interface Surroundings {
  /** What a defined name stands for, if the engine has taken it. */
  named(name: string): string | undefined;
  /** A sheet that is not named is the formula's own. */
  isFilled(sheet: string | null, spot: Spot): boolean;
  trusts(functionName: string): boolean;
}

/** One value, a range of cells, or an array that is written out or worked out. */
type Shape = 'v' | 'r' | 'a';

interface Argument {
  shape: Shape;
  text: string;
  /** It is a range whose last cell holds something. */
  endsFilled?: boolean;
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

/** "Not this text" misses empty cells and numbers, and ">10%" or ">$5" is compared as text. */
const HARD_CRITERION = /^"(<>(?!"$)|[<>=][^"]*[%$ ])/;
/** The engine's own formats round wrongly (0.996 becomes 0.00, 8:20 becomes 8:19), all but plain dates. */
const PLAIN_DATE = /^"[ymd /.,-]+"$/;

/** A search for the nearest value is led astray by empty cells at the end of its range. */
function seeksNearest(name: string, given: Argument[]): boolean {
  const mode = name === 'LOOKUP' ? undefined : given[name === 'MATCH' ? 2 : 3];
  return /^(MATCH|[HV]?LOOKUP)$/.test(name) && !/^(0|FALSE|FALSE\(\)|)$/i.test(mode?.text ?? '1');
}

function isCalledSafely(name: string, given: Argument[]): boolean {
  const [, second] = given;
  if (name === 'FIXED' || name === 'DOLLAR') return false;
  if (name === 'TEXT' && !PLAIN_DATE.test(second?.text ?? '')) return false;
  if (/.IFS?$/.test(name) && given.some(({ text }) => HARD_CRITERION.test(text))) return false;
  if (seeksNearest(name, given) && second?.shape === 'r' && !second.endsFilled) return false;
  const shapes = given.map(({ shape }) => shape).join('');
  if (/^v*$/.test(shapes) || ON_EACH.test(name)) return true;
  return SHAPES_TAKEN.some(([functions, taken]) => functions.test(name) && taken.test(shapes));
}

/** It reads a table's column, another file, or a run of sheets as in Jan:Dec!B2. */
export function reachesBeyondEngine(formula: string): boolean {
  return /\[|:[\p{L}\d_]+!/u.test(codeOf(formula));
}

/** The engine rounds 8.325 to 8.32 and 1.1 up to 1.11, but is right about whole numbers. It has no links. */
function callAsExcel(name: string, [value, by = '', extra]: string[]): string | undefined {
  if (extra !== undefined) return undefined;
  if (name === 'HYPERLINK') return `(${by || value})`;
  if (name === 'INT') return `FLOOR.MATH(${value})`;
  if (name === 'MROUND') return `(ROUND((${value})/(${by}),0)*(${by}))`;
  if (!/^(ROUND(UP|DOWN)?|TRUNC)$/.test(name)) return undefined;
  const scale = `10^(${by.trim() || 0})`;
  return `(${name.replace('TRUNC', 'ROUNDDOWN')}((${value})*${scale},0)/${scale})`;
}

/** The formula as the engine must be given it to calculate as Excel does. */
export function forEngine(formula: string): string {
  const mended = /(ROUND\w*|TRUNC|INT|HYPERLINK)\(/i.test(formula)
    ? textOf(parse(formula), callAsExcel)
    : formula;
  // It drops the "--" that makes a number of TRUE.
  return outsideQuotes(mended, (code) => code.replaceAll(/(?<=[(,*+&=<>]\s*)--/g, '1*')).replace(/^--/, '1*');
}

const flattened = (terms: Term[]): Term[] =>
  terms.flatMap((term) => [term, ...flattened(term.given?.flat() ?? [])]);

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
  if (range) return { shape: 'r', text, endsFilled: around.isFilled(range.sheet ?? null, range.right) };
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

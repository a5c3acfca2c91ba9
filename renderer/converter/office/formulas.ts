import { MistakeError } from './mistake-error';

/** Both count from 1. */
export interface Spot {
  row: number;
  column: number;
}

/** Texts and quoted sheet names, in which nothing is a reference or a bracket. */
const QUOTED = /("(?:[^"]|"")*"|'(?:[^']|'')*')/;
const RANGE = String.raw`(?:[\w.]*!)?\$?[A-Z]{1,3}\$?\d*:\$?[A-Z]{1,3}\$?\d*`;
const RANGE_ARITHMETIC = new RegExp(String.raw`[-+*/^&<>=]\s*${RANGE}|${RANGE}\s*[-+*/^&<>=]`, 'i');
/** Functions newer than Excel 2007, which a file must spell with a prefix. */
const NEWER = new RegExp(
  `(?<![\\w.])(${`CONCAT TEXTJOIN IFS SWITCH MAXIFS MINIFS XLOOKUP XMATCH IFNA XOR DAYS ISOWEEKNUM NUMBERVALUE UNIQUE
    SEQUENCE SORTBY TEXTBEFORE TEXTAFTER TEXTSPLIT UNICHAR UNICODE ISFORMULA FORMULATEXT RRI PDURATION VSTACK HSTACK
    TAKE DROP CHOOSECOLS CHOOSEROWS TOCOL TOROW (?!ISO\\.|NETWORKDAYS\\.|WORKDAY\\.|ERROR\\.)[A-Z]+(?:\\.[A-Z0-9]+)+`
    .split(/\s+/)
    .join('|')})(?=\\()`,
  'gi',
);

function columnName(column: number): string {
  return column > 0
    ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26))
    : '';
}

function columnNumber(name: string): number {
  return Array.from(name.toUpperCase()).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

export function addressOf({ row, column }: Spot): string {
  return `${columnName(column)}${row}`;
}

export function spotOf(address: string): Spot {
  const [, letters = '', digits = ''] = /^\$?([A-Z]{1,3})\$?(\d+)$/i.exec(address.trim()) ?? [];
  const spot = { row: Number(digits), column: columnNumber(letters) };
  if (spot.row < 1 || spot.row > 1_048_576 || spot.column > 16_384)
    throw new MistakeError(`"${address}" is not one cell. Give an address such as B2, and the sheet apart.`);
  return spot;
}

export function cornersOf(range: string): [Spot, Spot] {
  const [first = '', last = first] = range.split(':');
  return [spotOf(first), spotOf(last)];
}

export function covers(range: string, { row, column }: Spot): boolean {
  const [first, last] = cornersOf(range);
  return row >= first.row && row <= last.row && column >= first.column && column <= last.column;
}

export function outsideQuotes(formula: string, change: (code: string) => string): string {
  return formula
    .split(QUOTED)
    .map((piece, index) => (index % 2 === 0 ? change(piece) : piece))
    .join('');
}

export function codeOf(formula: string): string {
  return formula.replaceAll(new RegExp(QUOTED, 'g'), '_');
}

/** The formula as it reads when copied from one cell to another. */
export function moved(formula: string, from: Spot, to: Spot): string {
  const move = (reference: string): string =>
    reference.replaceAll(/\$?(?:[A-Z]+|\d+)/g, (part) => {
      if (part.startsWith('$')) return part;
      return /\d/.test(part)
        ? String(Number(part) + to.row - from.row)
        : columnName(columnNumber(part) + to.column - from.column);
    });
  const references =
    /(?<![\p{L}\d_.$[])(?:\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(!\]])/gu;
  return outsideQuotes(formula, (code) => code.replaceAll(references, move));
}

/** A formula as typed, in the spelling of a file. */
export function storedFormula(typed: string): string {
  const formula = typed.trim().replace(/^=/, '');
  const code = codeOf(formula);
  if (/["']|^$/.test(code) || code.split('(').length !== code.split(')').length)
    throw new MistakeError(`The formula =${formula} has a bracket or a quotation mark that is not closed.`);
  if (/(?<![\w.])(LET|LAMBDA)\(/i.test(code))
    throw new MistakeError('LET and LAMBDA cannot be written. Use helper cells.');
  return outsideQuotes(formula, (piece) =>
    piece
      .replaceAll(NEWER, (name) => `_xlfn.${name.toUpperCase()}`)
      .replaceAll(/(?<![\w.])(FILTER|SORT)(?=\()/gi, (name) => `_xlfn._xlws.${name.toUpperCase()}`),
  );
}

/** As in SUM(B2:B9*C2:C9), which Excel works out for every row only if the file marks it as an array. */
export function worksOnArrays(formula: string): boolean {
  return RANGE_ARITHMETIC.test(codeOf(formula));
}

import type { Model } from '@ironcalc/wasm';
import { forEngine, isReliable, referencesIn, type Kind, type Surroundings } from './engine-formula';
import { addressOf, covers } from './formulas';
import { ironCalc, withIronCalc } from './iron-calc';
import { steppingStones } from './stepping-stones';
import type { Workbook } from './workbook';
import type { SheetCell, Value, Worksheet } from './worksheet';

export type Result = Value | { error: string };
type Book = Pick<Workbook, 'definedNames' | 'countsFrom1904'> & {
  sheets: Pick<Worksheet, 'name' | 'cells' | 'hidesRows'>[];
};

export interface Calculation {
  results: Map<SheetCell, Result>;
  /** The formulas whose result here may not be Excel's. */
  unsure: Set<SheetCell>;
}

/** As Excel's TYPE function numbers them. */
const KINDS = { number: 1, boolean: 4, error: 16 };
/** The engine gives results only as they are shown, so it is made to show every digit. */
const EVERY_DIGIT = '0.00000000000000E+00';
const UNKNOWN = '=UNKNOWN()';
/** The engine counts days from 1900 only. */
const ON_DATES = /DATE|DAY|WEEK|MONTH|YEAR|^(NOW|TEXT)$/;

function inputOf({ formula, value, isError }: SheetCell): string | null {
  if (formula !== undefined) return `=${forEngine(formula)}`;
  if (value === null) return null;
  return typeof value === 'string' && !isError ? `'${value}` : String(value).toUpperCase();
}

/** The engine's sheet 0 holds the stepping stones, so the workbook's count from 1. */
function formulasOf(book: Book): { sheet: number; cell: SheetCell; formula: string }[] {
  return book.sheets.flatMap(({ cells }, index) =>
    [...cells.values()].flatMap((cell) =>
      cell.formula === undefined ? [] : { sheet: index + 1, cell, formula: cell.formula },
    ),
  );
}

function fill(model: Model, book: Book, input: (cell: SheetCell) => string | null): void {
  // A name is first made one that no sheet of the engine's own can have yet.
  model.renameSheet(0, '\u{E000}');
  book.sheets.forEach((_, index) => {
    model.newSheet();
    model.renameSheet(index + 1, `\u{E000}${index}`);
  });
  book.sheets.forEach(({ name }, index) => model.renameSheet(index + 1, name));
  for (const { name, sheet, formula } of book.definedNames) {
    try {
      model.newDefinedName(name, sheet === null ? null : sheet + 1, formula);
    } catch {
      // It takes only names of cells. What uses another is left to the program that opens the file.
    }
  }
  book.sheets.forEach(({ cells }, index) => {
    const arrays = [...cells.values()].flatMap(({ fills }) => fills ?? []);
    for (const cell of cells.values()) {
      const text = arrays.some((range) => covers(range, cell)) ? UNKNOWN : input(cell);
      if (text !== null) model.setUserInput(index + 1, cell.row, cell.column, text);
    }
  });
  steppingStones(book.sheets).forEach((stone, index) => model.setUserInput(0, index + 1, 1, stone));
}

function evaluating<Found>(
  book: Book,
  input: (cell: SheetCell) => string | null,
  read: (model: Model) => Found,
): Promise<Found | null> {
  return withIronCalc((model) => {
    model.pauseEvaluation();
    fill(model, book, input);
    model.evaluate();
    return read(model);
  });
}

/** Joined to a text, a number keeps 17 digits in the engine and 15 in Excel. */
function withExcelsDigits(text: string): string {
  return text.replaceAll(/(?<![\d.])(?=[\d.]{17})\d+\.\d+/g, (digits) =>
    String(Number(digits)) === digits ? String(Number(Number(digits).toPrecision(15))) : digits,
  );
}

function resultAt(model: Model, sheet: number, { row, column }: SheetCell): Result {
  const shape = model.getCellArrayStructure(sheet, row, column);
  if (typeof shape === 'object' && 'DynamicAnchor' in shape && shape.DynamicAnchor.some((side) => side > 1))
    return { error: '#SPILL!' };
  const kind = model.getCellType(sheet, row, column);
  if (kind === KINDS.number)
    model.updateRangeStyle({ sheet, row, column, width: 1, height: 1 }, 'num_fmt', EVERY_DIGIT);
  const shown = model.getFormattedCellValue(sheet, row, column);
  if (kind === KINDS.number) return Number.isFinite(Number(shown)) ? Number(shown) : { error: shown };
  if (kind === KINDS.error) return { error: shown };
  return kind === KINDS.boolean ? shown === 'TRUE' : withExcelsDigits(shown);
}

/**
 * Excel makes a clean zero of what a sum such as 0.3-0.1-0.2 leaves over. Unlike a number that is meant to
 * be tiny, such a crumb has only a few binary digits.
 */
function isCrumb(result: Result | undefined, formula: string): boolean {
  if (typeof result !== 'number' || !(Math.abs(result) < 1e-9)) return false;
  const digits = result / 2 ** (Math.floor(Math.log2(Math.abs(result))) - 12);
  return Math.abs(digits - Math.round(digits)) < 1e-8 && /[\w)]\s*[-+]|SUM/i.test(formula);
}

/** A failure of the engine's own. */
function isSuspect(result: Result | undefined): boolean {
  return typeof result === 'object' && !/^#(DIV\/0!|N\/A|NUM!|REF!|VALUE!)$/.test(result?.error ?? '');
}

const functionsKnown = new Map<string, boolean>();

/** IFERROR would hide that a function is missing, so each is tried alone. */
function knows(name: string): boolean {
  if (!functionsKnown.has(name)) {
    const model = new ironCalc.Model('book', 'en', 'UTC', 'en');
    model.setUserInput(0, 1, 1, `=${name}()`);
    functionsKnown.set(name, model.getFormattedCellValue(0, 1, 1) !== '#NAME?');
    model.free();
  }
  return functionsKnown.get(name) === true;
}

function surroundingsOf(model: Model, book: Book, results: Calculation['results']): Surroundings[] {
  const names = new Map(model.getDefinedNameList().map(({ name, formula }) => [name.toLowerCase(), formula]));
  const { countsFrom1904, sheets } = book;
  const hidesRows = sheets.some((sheet) => sheet.hidesRows);
  const lastRows = sheets.map(({ cells }) =>
    cells.values().reduce((last, { row }) => Math.max(last, row), 0),
  );
  return sheets.map((own) => ({
    named: (name) => names.get(name.toLowerCase()),
    kindsIn({ sheet, left, right }) {
      const index = sheets.findIndex(({ name }) => name.toLowerCase() === (sheet ?? own.name).toLowerCase());
      const kinds: Kind[] = [];
      for (let row = left.row; row <= Math.min(right.row, (lastRows[index] ?? 0) + 1); row++)
        for (let { column } = left; column <= right.column; column++) {
          const cell = sheets[index]?.cells.get(addressOf({ row, column }));
          const value = cell && (results.get(cell) ?? cell.value);
          kinds.push(typeof value === 'number' ? 'number' : (value ?? null) === null ? 'empty' : 'other');
        }
      return kinds;
    },
    isMiscased: (sheet) =>
      sheets.some(({ name }) => name !== sheet && name.toLowerCase() === sheet.toLowerCase()),
    trusts: (name) =>
      knows(name) && !(countsFrom1904 && ON_DATES.test(name)) && !(hidesRows && name === 'SUBTOTAL'),
  }));
}

/**
 * These cells, and every formula that reads one of them by any route. An error in their place would be
 * swallowed by IFERROR or COUNTIF, so each formula gives way to the sum of all that it reads.
 */
export async function withDependents(book: Book, sources: Set<SheetCell>): Promise<Set<SheetCell>> {
  if (sources.size === 0) return sources;
  const formulas = formulasOf(book);
  const sumOfReferences = (cell: SheetCell): string | null => {
    if (sources.has(cell)) return UNKNOWN;
    if (cell.formula === undefined) return null;
    const references = referencesIn(cell.formula);
    return references ? `=SUM(${['0', ...references].join(',')})` : UNKNOWN;
  };
  const reached = await evaluating(book, sumOfReferences, (model) =>
    formulas.filter(({ sheet, cell }) => model.getCellType(sheet, cell.row, cell.column) === KINDS.error),
  );
  return sources.union(new Set((reached ?? formulas).map(({ cell }) => cell)));
}

/** The formulas in `unknown` are not worked out at all. */
export async function calculate(book: Book, unknown = new Set<SheetCell>()): Promise<Calculation> {
  const formulas = formulasOf(book);
  if (formulas.length === 0) return { results: new Map(), unsure: new Set() };
  const input = (cell: SheetCell): string | null => (unknown.has(cell) ? UNKNOWN : inputOf(cell));
  const found = await evaluating(book, input, (model) => {
    const read = (): Calculation['results'] =>
      new Map(formulas.map(({ sheet, cell }) => [cell, resultAt(model, sheet, cell)]));
    let results = read();
    const crumbs = formulas.filter(({ cell, formula }) => isCrumb(results.get(cell), formula));
    if (crumbs.length > 0) {
      for (const { sheet, cell } of crumbs) model.setUserInput(sheet, cell.row, cell.column, '0');
      model.evaluate();
      results = read();
    }
    const surroundings = surroundingsOf(model, book, results);
    const unsure = formulas.filter(({ sheet, cell, formula }) => {
      const around = surroundings[sheet - 1];
      return isSuspect(results.get(cell)) || !around || !isReliable(formula, around);
    });
    return { results, unsure: new Set(unsure.map(({ cell }) => cell)) };
  });
  if (found) return { ...found, unsure: await withDependents(book, found.unsure) };
  const cells = formulas.map(({ cell }) => cell);
  return { results: new Map(cells.map((cell) => [cell, null])), unsure: new Set(cells) };
}

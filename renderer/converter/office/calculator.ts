import start, { Model } from '@ironcalc/wasm';
import { addressOf, covers } from './formulas';
import { MistakeError } from './mistake-error';
import type { Workbook } from './workbook';
import type { SheetCell, Value } from './worksheet';

/** As Excel's TYPE function numbers them. */
const KINDS = { number: 1, boolean: 4, error: 16 };
/** The engine gives results only as they are shown, so it is made to show every digit. */
const EVERY_DIGIT = '0.00000000000000E+00';
/** Stands in for a formula that the engine does not get right, and spreads to all that depends on it. */
const UNKNOWN = '=UNKNOWN()';
const MOST_TOLD = 40;

type Result = Value | { error: string };

function inputOf({ formula, value }: SheetCell): string {
  if (formula !== undefined) return `=${formula}`;
  return typeof value === 'string' ? `'${value}` : String(value).toUpperCase();
}

function agree(result: Result | undefined, value: Value): boolean {
  if (typeof result === 'number' && typeof value === 'number')
    return Math.abs(result - value) <= 1e-13 * Math.abs(value);
  return (typeof result === 'object' ? result?.error : result) === value;
}

function fill(model: Model, book: Workbook, unknown: Set<SheetCell>): void {
  // A name is first made one that no sheet of the engine's own can have yet.
  book.sheets.forEach((_, index) => {
    if (index > 0) model.newSheet();
    model.renameSheet(index, `\u{E000}${index}`);
  });
  book.sheets.forEach(({ name }, index) => model.renameSheet(index, name));
  for (const { name, sheet, formula } of book.definedNames) {
    try {
      model.newDefinedName(name, sheet, formula);
    } catch {
      // What uses this name comes out as an error, and is left to the program that opens the file.
    }
  }
  book.sheets.forEach(({ cells }, index) => {
    const arrays = [...cells.values()].flatMap(({ fills }) => fills ?? []);
    for (const cell of cells.values()) {
      if (cell.formula === undefined && cell.value === null) continue;
      const isUnknown = unknown.has(cell) || arrays.some((range) => covers(range, cell));
      model.setUserInput(index, cell.row, cell.column, isUnknown ? UNKNOWN : inputOf(cell));
    }
  });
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
  return kind === KINDS.boolean ? shown === 'TRUE' : shown;
}

async function calculate(book: Workbook, unknown = new Set<SheetCell>()): Promise<Map<SheetCell, Result>> {
  const formulas = book.sheets.flatMap(({ cells }, index) =>
    [...cells.values()].filter(({ formula }) => formula !== undefined).map((cell) => ({ index, cell })),
  );
  if (formulas.length === 0) return new Map();
  await start();
  const model = new Model('book', 'en', Intl.DateTimeFormat().resolvedOptions().timeZone, 'en');
  try {
    model.pauseEvaluation();
    fill(model, book, unknown);
    model.evaluate();
    return new Map(formulas.map(({ index, cell }) => [cell, resultAt(model, index, cell)]));
  } catch {
    // A workbook that the engine cannot take is still a good one.
    return new Map(formulas.map(({ cell }) => [cell, { error: '#NAME?' }]));
  } finally {
    model.free();
  }
}

/** The formulas for which our engine does not reach the result that the file holds. Ask before any change. */
export async function formulasInDoubt(book: Workbook): Promise<Set<SheetCell>> {
  const results = [...(await calculate(book))];
  return new Set(
    results.filter(([{ value }, result]) => value !== null && !agree(result, value)).map(([cell]) => cell),
  );
}

function refuseBroken(at: string, formula: string, error: string): void {
  // A bracket may be a table's column, which the engine does not know.
  if (error === '#ERROR!' && !formula.includes('['))
    throw new MistakeError(
      `The formula in ${at} cannot be read: =${formula}. Use English names, and commas between arguments.`,
    );
  if (error === '#CIRC!') throw new MistakeError(`The formula in ${at} depends on itself: =${formula}`);
  if (error === '#SPILL!')
    throw new MistakeError(`The formula in ${at} gives several values. Write one formula for each cell.`);
}

/**
 * Stores each formula's result, for readers that do not calculate, and tells the model those that changed.
 * An old or doubtful result is never left in the file: without one, Excel and LibreOffice work it out.
 */
export async function storeResults(
  book: Workbook,
  written: Set<SheetCell>,
  inDoubt?: Set<SheetCell>,
): Promise<string[]> {
  const results = await calculate(book, inDoubt?.difference(written));
  const [told, errors]: [string[], string[]] = [[], []];
  let left = 0;
  for (const sheet of book.sheets) {
    for (const cell of sheet.cells.values()) {
      const result = results.get(cell);
      if (result === undefined || agree(result, cell.value)) continue;
      const at = `${sheet.name}!${addressOf(cell)}`;
      const error = typeof result === 'object' ? result?.error : undefined;
      sheet.setResult(cell, typeof result === 'object' ? null : result);
      const { fills } = cell;
      for (const filled of fills ? sheet.cells.values() : [])
        if (fills && covers(fills, filled)) sheet.setResult(filled, null);
      if (error && written.has(cell)) refuseBroken(at, cell.formula ?? '', error);
      if (!error) told.push(`${at} = ${JSON.stringify(result)}`);
      else if (written.has(cell) || error === '#DIV/0!' || error === '#VALUE!')
        errors.push(`${at} gives ${error}`);
      else left++;
    }
  }
  const some = (lines: string[]): string =>
    lines.slice(0, MOST_TOLD).join('; ') +
    (lines.length > MOST_TOLD ? `; and ${lines.length - MOST_TOLD} more` : '');
  return [
    told.length > 0 && `Formula results: ${some(told)}`,
    errors.length > 0 && `Check these formulas: ${some(errors)}`,
    left > 0 && `${left} other formulas will be worked out when the file is opened.`,
  ].filter((note) => note !== false);
}

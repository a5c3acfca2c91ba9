import { calculate, withDependents, type Result } from './engine';
import { reachesBeyondEngine } from './engine-formula';
import { addressOf, covers } from './formulas';
import { MistakeError } from './mistake-error';
import type { Workbook } from './workbook';
import type { SheetCell, Value } from './worksheet';

const MOST_TOLD = 40;

function agree(result: Result | undefined, value: Value): boolean {
  if (typeof result === 'number' && typeof value === 'number')
    return Math.abs(result - value) <= 1e-13 * Math.abs(value);
  return (typeof result === 'object' ? result?.error : result) === value;
}

/** The formulas for which our engine does not reach the result that the file holds. Ask before any change. */
export async function formulasInDoubt(book: Workbook): Promise<Set<SheetCell>> {
  const results = [...(await calculate(book)).results];
  return new Set(
    results.filter(([{ value }, result]) => value !== null && !agree(result, value)).map(([cell]) => cell),
  );
}

function refuseBroken(at: string, formula: string, error: string): void {
  if (error === '#ERROR!' && !reachesBeyondEngine(formula))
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
  const { results, unsure } = await calculate(book, inDoubt?.difference(written));
  const affected = unsure.size > 0 ? await withDependents(book, written) : written;
  const [told, errors, left]: [string[], string[], string[]] = [[], [], []];
  for (const sheet of book.sheets) {
    for (const cell of sheet.cells.values()) {
      const result = results.get(cell);
      if (result === undefined) continue;
      const isSure = !unsure.has(cell);
      if (agree(result, cell.value) && (isSure || !affected.has(cell))) continue;
      const at = `${sheet.name}!${addressOf(cell)}`;
      const error = typeof result === 'object' ? result?.error : undefined;
      sheet.setResult(cell, isSure && typeof result !== 'object' ? result : null);
      const { fills } = cell;
      for (const filled of fills ? sheet.cells.values() : [])
        if (fills && covers(fills, filled)) sheet.setResult(filled, null);
      if (error && written.has(cell)) refuseBroken(at, cell.formula ?? '', error);
      const isToCheck = written.has(cell)
        ? isSure || error === '#NAME?'
        : isSure && (error === '#DIV/0!' || error === '#VALUE!');
      if (isSure && !error) told.push(`${at} = ${JSON.stringify(result)}`);
      else if (error && isToCheck) errors.push(`${at} gives ${error}`);
      else left.push(at);
    }
  }
  const some = (lines: string[]): string =>
    lines.slice(0, MOST_TOLD).join('; ') +
    (lines.length > MOST_TOLD ? `; and ${lines.length - MOST_TOLD} more` : '');
  return [
    told.length > 0 && `Formula results: ${some(told)}`,
    errors.length > 0 && `Check these formulas: ${some(errors)}`,
    left.length > 0 &&
      `${left.length} other formulas will be worked out when the file is opened in Excel or LibreOffice: ${some(left)}. They have no result until then. Tell the user so.`,
  ].filter((note) => note !== false);
}

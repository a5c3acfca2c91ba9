import type { Source } from '../../../preload/contract/converter';
import type { Made } from '../../../preload/contract/workshop';
import type { Cell, MarkedCell, OfficeInput } from '../../../rpc-bridge/protocol/office-service';
import { numberText } from '../documents/cell-text';
import { formulasInDoubt, storeResults } from './calculator';
import { addressOf, spotOf } from './formulas';
import { MistakeError } from './mistake-error';
import { add, make, OfficePackage } from './office-package';
import { Workbook } from './workbook';
import type { SheetCell, Worksheet } from './worksheet';

type NewSheet = OfficeInput<'write_spreadsheet'>['sheets'][number];

/** In characters. */
const WIDTH = { least: 9, most: 60, upright: 85 };
const PAPER_CODES = { A4: 9, Letter: 1 };
const MOST_LINES_TOLD = 40;

function marked(cell: Cell): MarkedCell {
  return typeof cell === 'object' && cell !== null ? cell : { value: cell };
}

function isFigure({ value, formula, date }: MarkedCell): boolean {
  return typeof value === 'number' || formula !== undefined || date !== undefined;
}

function widthOf(text: string): number {
  const widths = text
    .split('\n')
    .map((line) => line.replaceAll(/[\u1100-\u11FF\u2E80-\uFFEF]/g, '..').length);
  return widths.reduce((most, width) => Math.max(most, width));
}

/** Columns as wide as what they show, a header that stays in view, and pages that hold every column. */
function layOut({ root }: Worksheet, widths: number[], hasHeader: boolean, paperSize: number): void {
  const [properties, views, columns] = [make(root, 'sheetPr'), make(root, 'sheetViews'), make(root, 'cols')];
  add(properties, 'pageSetUpPr', { fitToPage: 1 });
  const view = add(views, 'sheetView', { workbookViewId: 0 });
  if (hasHeader)
    add(view, 'pane', { ySplit: 1, topLeftCell: 'A2', activePane: 'bottomLeft', state: 'frozen' });
  const fitted = widths.map((width) => Math.min(WIDTH.most, Math.max(WIDTH.least, width * 1.1 + 2)));
  fitted.forEach((width, index) =>
    add(columns, 'col', { min: index + 1, max: index + 1, width, customWidth: 1 }),
  );
  root.querySelector('sheetData')?.before(views, ...(fitted.length > 0 ? [columns] : []));
  root.prepend(properties);
  const isWide = fitted.reduce((sum, width) => sum + width, 0) > WIDTH.upright;
  add(root, 'pageSetup', { paperSize, fitToHeight: 0, orientation: isWide ? 'landscape' : 'portrait' });
}

function fillSheet(book: Workbook, { name, rows, formats, header = true }: NewSheet) {
  const sheet = book.addSheet(name);
  const cells = rows.flatMap((row, down) =>
    row.map(marked).map((given, across) => {
      const heading = (header && down === 0) || undefined;
      const format = given.format ?? ((!heading && formats?.[across]) || undefined);
      const wrap = (typeof given.value === 'string' && widthOf(given.value) > WIDTH.most) || undefined;
      const alignRight = (heading && isFigure(marked(rows[1]?.[across] ?? null))) || undefined;
      const look = { format, heading, wrap, alignRight, bold: given.bold ?? heading };
      const cell = book.put(sheet, { row: down + 1, column: across + 1 }, { ...given, ...look });
      return { cell, format: format ?? (given.date && 'yyyy-mm-dd') };
    }),
  );
  return { sheet, cells, header };
}

export async function writeWorkbook(sheets: NewSheet[], paper: keyof typeof PAPER_CODES): Promise<Made> {
  const book = Workbook.blank();
  const filled = sheets.map((sheet) => fillSheet(book, sheet));
  const notes = await storeResults(
    book,
    new Set(filled.flatMap(({ cells }) => cells.map(({ cell }) => cell))),
  );
  const shown = ({ value }: SheetCell, format = 'General'): string =>
    typeof value === 'number' ? numberText(value, format) : String(value ?? '');
  for (const { sheet, cells, header } of filled) {
    const widths: number[] = [];
    for (const { cell, format } of cells)
      widths[cell.column - 1] = Math.max(widths[cell.column - 1] ?? 0, widthOf(shown(cell, format)));
    layOut(sheet, widths, header, PAPER_CODES[paper]);
  }
  return { kind: 'made', bytes: book.save(), notes };
}

function contentOf(cell: SheetCell | undefined): string {
  if (cell?.formula !== undefined) return `=${cell.formula.replaceAll(/_xl(fn|ws)\./g, '')}`;
  return cell && cell.value !== null ? JSON.stringify(cell.value) : '(empty)';
}

export async function editWorkbook(
  file: Source,
  { cells, addSheets = [] }: OfficeInput<'edit_spreadsheet'>,
): Promise<Made> {
  const book = new Workbook(await OfficePackage.open(file, 'sheets'));
  const inDoubt = await formulasInDoubt(book);
  for (const name of addSheets) book.addSheet(name);
  const written = new Set<SheetCell>();
  const lines = cells.map(({ sheet: name, cell: address, ...given }) => {
    if (Object.keys(given).length === 0)
      throw new MistakeError(`Give ${address} a value, formula, date or format.`);
    const [sheet, spot] = [book.sheet(name), spotOf(address)];
    const before = contentOf(sheet.cells.get(addressOf(spot)));
    const cell = book.put(sheet, spot, given);
    if (given.formula !== undefined || given.value !== undefined || given.date) written.add(cell);
    const look = [given.format, given.bold && 'bold'].filter(Boolean).join(', ');
    const after = `${given.date ?? contentOf(cell)}${look && ` (${look})`}`;
    return { at: `${sheet.name}!${addressOf(spot)}`, before, after };
  });
  const results = await storeResults(book, written, inDoubt);
  const side = (which: 'before' | 'after'): string =>
    lines.map((line) => `${line.at}: ${line[which]}\n`).join('');
  const told = lines
    .slice(0, MOST_LINES_TOLD)
    .map(({ at, before, after }) => `${at}: ${before.slice(0, 200)} → ${after.slice(0, 200)}`);
  return {
    kind: 'made',
    bytes: book.save(),
    notes: [...told, ...results],
    change: { before: side('before'), after: side('after') },
  };
}

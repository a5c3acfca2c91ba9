import type { CellObject, ParsingOptions } from '@e965/xlsx';
import type { Bytes } from '../../../preload/contract/converter';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { RefusalError } from '../refusal-error';
import { loadSheetJs } from '../vendor';

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Each cell as Excel shows it. */
  rows: string[][];
}

/** Excel's standard date has no fixed form: it follows the computer's region, as this does. */
function regionalDateFormat(): string {
  const codes: Record<string, string> = { year: 'yyyy', month: 'm', day: 'd' };
  return new Intl.DateTimeFormat(undefined, { calendar: 'gregory', numberingSystem: 'latn' })
    .formatToParts(new Date(2001, 1, 3))
    .map(({ type, value }) => codes[type]?.repeat(value.length === 2 ? 2 : 1) ?? `"${value}"`)
    .join('');
}

function shown(cell: CellObject | undefined): string {
  // A program that writes formulas without working them out leaves no value.
  if (cell?.f && (cell.t === 'z' || cell.v === undefined)) return `=${cell.f}`;
  // From twelve digits on, a barcode or an account number is shown as 4.00638E+12.
  if (Number.isSafeInteger(cell?.v) && cell?.w?.includes('E+')) return String(cell.v);
  return cell?.t === 'z' ? '' : (cell?.w ?? String(cell?.v ?? '')).trim();
}

function rowsOf(cells: ((CellObject | undefined)[] | undefined)[]): string[][] {
  const rows = Array.from(cells, (row = []) => {
    const last = row.findLastIndex((cell) => shown(cell) !== '');
    return Array.from(row.slice(0, last + 1), shown);
  });
  return rows.slice(0, rows.findLastIndex((row) => row.length > 0) + 1);
}

async function readWorkbook(data: Bytes | string, options: ParsingOptions): Promise<Sheet[]> {
  const book = (await loadSheetJs()).read(data, { dense: true, cellHTML: false, ...options });
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new RefusalError('damaged');
    return {
      name,
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      rows: rowsOf(sheet['!data'] ?? []),
    };
  });
}

export function readSheets(bytes: Bytes, sheetRows = 0): Promise<Sheet[]> {
  return readWorkbook(bytes, {
    type: 'array',
    sheetRows,
    sheetStubs: true,
    dateNF: regionalDateFormat(),
  }).catch((error: unknown) => {
    throw /password/i.test(messageOf(error)) ? new RefusalError('password') : error;
  });
}

/** CSV and its kin, with every value left as it was typed. */
export function readDelimited(text: string, sheetRows: number): Promise<Sheet[]> {
  return readWorkbook(text, { type: 'string', raw: true, sheetRows });
}

const csvField = (value: string): string =>
  /[",\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;

const LONG_GAP = 11;

/** A long run of empty rows is left out, so the next row is numbered for whoever is to edit it. */
function followsGap(rows: string[][], index: number): boolean {
  const isEmpty = (row?: string[]): boolean => row?.length === 0;
  return index >= LONG_GAP && !isEmpty(rows[index]) && rows.slice(index - LONG_GAP, index).every(isEmpty);
}

export function sheetsText(sheets: Sheet[]): string {
  const parts = sheets
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, hidden, rows }) => {
      const lines = rows
        .map(
          (row, index) =>
            (followsGap(rows, index) ? `(row ${index + 1})\n` : '') + row.map(csvField).join(','),
        )
        .join('\n');
      return `## Sheet: ${name}${hidden ? ' (hidden)' : ''}\n${lines.replace(/\n{12,}/g, '\n\n')}`;
    });
  return parts.join('\n\n');
}

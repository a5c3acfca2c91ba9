import type { CellObject, ParsingOptions, WorkBook } from '@e965/xlsx';
import { decodeXML } from 'entities';
import type { Bytes } from '../../../preload/contract/converter';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { addressOf } from '../office/formulas';
import { RefusalError } from '../refusal-error';
import { loadSheetJs } from '../vendor';
import { listArchive } from './archive';
import { cellText, lacksResult, type BookTraits } from './cell-text';

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Each cell as Excel shows it. */
  rows: string[][];
  comments: string[];
  /** Some formulas have no result, and are given as they were typed. */
  lacksResults: boolean;
}

type Cells = ((CellObject | undefined)[] | undefined)[];

function rowsOf(cells: Cells, book: BookTraits): string[][] {
  const rows = Array.from(cells, (row = []) => {
    const texts = Array.from(row, (cell) => (cell ? cellText(cell, book) : ''));
    return texts.slice(0, texts.findLastIndex((text) => text !== '') + 1);
  });
  return rows.slice(0, rows.findLastIndex((row) => row.length > 0) + 1);
}

function commentsIn(cells: Cells): string[] {
  return cells.flatMap((row = [], down) =>
    row.flatMap((cell, across) => {
      const text = cell?.c?.map(({ t }) => t).join('\n');
      return text ? `[Comment on ${addressOf({ row: down + 1, column: across + 1 })}: ${text}]` : [];
    }),
  );
}

/** XlsxWriter, which pandas uses, works out no formula and stores 0 for each. */
function hasZerosForResults({ Workbook }: WorkBook): boolean {
  const { CalcPr } = (Workbook ?? {}) as { CalcPr?: { calcId?: string; fullCalcOnLoad?: unknown } };
  return CalcPr?.calcId === '124519' && Boolean(CalcPr.fullCalcOnLoad);
}

/** OpenDocument hides a sheet by its style, which SheetJS does not read. */
function hiddenInOpenDocument(bytes: Bytes): boolean[] {
  const content = listArchive(bytes).text('content.xml');
  const hiding = /style:name="([^"]*)"[^<]*<style:table-properties[^<]*table:display="false"/g;
  const styles = Array.from(content.matchAll(hiding), ([, name]) => `table:style-name="${name}"`);
  return Array.from(content.matchAll(/<table:table\s[^<]*/g), ([tag]) =>
    styles.some((style) => tag.includes(style)),
  );
}

async function readWorkbook(data: Bytes | string, options: ParsingOptions): Promise<Sheet[]> {
  const book = (await loadSheetJs()).read(data, { dense: true, cellHTML: false, ...options });
  const traits = {
    holdsShownText: book.bookType === 'ods',
    countsFrom1904: Boolean(book.Workbook?.WBProps?.date1904),
    hasZerosForResults: hasZerosForResults(book),
  };
  const hidden = book.bookType === 'ods' && typeof data !== 'string' ? hiddenInOpenDocument(data) : [];
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new RefusalError('damaged');
    const cells = sheet['!data'] ?? [];
    return {
      // From OpenDocument, SheetJS gives a name as the XML spells it.
      name: book.bookType === 'ods' ? decodeXML(name) : name,
      hidden: hidden[index] ?? Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      rows: rowsOf(cells, traits),
      comments: commentsIn(cells),
      lacksResults: cells.some((row) => row?.some((cell) => cell && lacksResult(cell, traits))),
    };
  });
}

export function readSheets(bytes: Bytes, sheetRows = 0): Promise<Sheet[]> {
  return readWorkbook(bytes, {
    type: 'array',
    sheetRows,
    sheetStubs: true,
    cellNF: true,
  }).catch((error: unknown) => {
    throw /password/i.test(messageOf(error)) ? new RefusalError('password') : error;
  });
}

/** The one on most lines. SheetJS would take the commonest, which is often the comma of prices or prose. */
function separatorOf(text: string): string {
  const lines = text
    .slice(0, 20_000)
    .replaceAll(/"[^"]*"/g, '')
    .split('\n');
  const linesWith = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  return ['\t', ';', ',', '|'].reduce((best, mark) => (linesWith(mark) > linesWith(best) ? mark : best));
}

/** CSV and its kin, with every value left as it was typed. */
export function readDelimited(text: string, sheetRows: number): Promise<Sheet[]> {
  // This line also keeps SheetJS from taking a first cell such as "<5" or "PK" for the start of another format.
  const declared = /^sep=.\n/.test(text) ? text : `sep=${separatorOf(text)}\n${text}`;
  return readWorkbook(declared, { type: 'string', raw: true, sheetRows });
}

const csvField = (value: string): string =>
  /[",\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;

const LONG_GAP = 11;
const NO_RESULTS = '[The file holds no result for the formulas shown. Excel works them out on opening.]';

/** A long run of empty rows is left out, so the next row is numbered for whoever is to edit it. */
function followsGap(rows: string[][], index: number): boolean {
  const isEmpty = (row?: string[]): boolean => row?.length === 0;
  return index >= LONG_GAP && !isEmpty(rows[index]) && rows.slice(index - LONG_GAP, index).every(isEmpty);
}

export function sheetsText(sheets: Sheet[]): string {
  const parts = sheets
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, hidden, rows, comments, lacksResults }) => {
      const lines = rows
        .map(
          (row, index) =>
            (followsGap(rows, index) ? `(row ${index + 1})\n` : '') + row.map(csvField).join(','),
        )
        .join('\n');
      const title = `## Sheet: ${name}${hidden ? ' (hidden)' : ''}`;
      return [
        title,
        lines.replace(/\n{12,}/g, '\n\n'),
        ...comments,
        ...(lacksResults ? [NO_RESULTS] : []),
      ].join('\n');
    });
  return parts.join('\n\n');
}

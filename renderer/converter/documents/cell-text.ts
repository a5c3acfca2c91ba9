import type { CellObject } from '@e965/xlsx';
import { format, getFormatDateInfo, isDateFormat } from 'numfmt';

export interface BookTraits {
  /** OpenDocument stores each cell as it was shown. */
  holdsShownText: boolean;
  countsFrom1904: boolean;
  hasZerosForResults: boolean;
}

const DAYS_TO_1904 = 1462;

/** Excel's standard date has no fixed form: it follows the computer's region, as this does. */
const REGIONAL_DATE = new Intl.DateTimeFormat(undefined, { calendar: 'gregory', numberingSystem: 'latn' })
  .formatToParts(new Date(2001, 1, 3))
  .map(({ type, value }) => {
    const code = ({ year: 'yyyy', month: 'm', day: 'd' } as Record<string, string>)[type];
    return code?.repeat(value.length === 2 ? 2 : 1) ?? `"${value}"`;
  })
  .join('');

/** Excel would show a barcode as 4.00638E+12, and drop the cents of 1234567890.12. */
function everyDigit(value: number): string {
  return String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(15)));
}

function dateText(value: number, code: string, countsFrom1904: boolean): string {
  const { year, month, day } = getFormatDateInfo(code);
  if (!year && !month && !day) return (value < 0 ? '-' : '') + format(code, Math.abs(value));
  const regional = code.replace(/^m\/d\/yy(?=$| h:mm$)/, () => REGIONAL_DATE);
  return format(regional, value + (countsFrom1904 ? DAYS_TO_1904 : 0));
}

/** SheetJS's own formatter gives up on dd.mm.yyyy and on £, leaves out negative times, and rounds 8.325 down. */
export function numberText(value: number, code: string, countsFrom1904 = false): string {
  if (/^(General|@)$/i.test(code)) return everyDigit(value);
  try {
    // numfmt does not know the Chinese AM/PM, and shows 24 hours.
    if (isDateFormat(code)) return dateText(value, code.replace('上午/下午', ''), countsFrom1904);
    // A currency names its country, whose decimal comma would otherwise be used.
    return format(code.replaceAll(/\[\$([^\]-]*)-[^\]]*\]/g, '"$1"'), value);
  } catch {
    return everyDigit(value);
  }
}

const isEmpty = ({ t: type, v: value }: CellObject): boolean => type === 'z' || value === undefined;

/** A program that writes formulas without working them out leaves no value. */
export function lacksResult(cell: CellObject, book: BookTraits): boolean {
  if (!cell.f || (book.holdsShownText && cell.w !== undefined)) return false;
  return isEmpty(cell) || (book.hasZerosForResults && cell.v === 0);
}

/** A cell as its spreadsheet program shows it. */
export function cellText(cell: CellObject, book: BookTraits): string {
  const { t: type, v: value, w: shown, f: formula, z } = cell;
  if (lacksResult(cell, book)) return `=${formula}`;
  if (book.holdsShownText && shown !== undefined) return shown.trim();
  if (isEmpty(cell)) return '';
  // SheetJS does not name a built-in format of East Asia for the first cell that has it, and shows a date as in the US.
  const code = z ?? (/^\d+\/\d+\/\d\d$/.test(shown ?? '') ? 'm/d/yy' : undefined);
  if (type === 'n' && typeof code === 'string')
    return numberText(Number(value), code, book.countsFrom1904).trim();
  return (shown ?? String(value)).trim();
}

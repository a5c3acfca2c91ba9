import type { Cell, OfficeInput } from '../../rpc-bridge/protocol/office-service';

/** What a spreadsheet program would take for the start of a formula. A plain negative number is none. */
const LIKE_A_FORMULA = /^(?!-\d+(?:[.,]\d+)?$|-$)\s*[=+\-@]/;
/** Without it, Excel reads the file in the computer's old encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

function fieldOf(cell: Cell): string {
  const { value, date, formula } = typeof cell === 'object' && cell !== null ? cell : { value: cell };
  if (formula) throw new Error('A CSV file holds no formulas. Give the value, or write an .xlsx file.');
  const text =
    typeof value === 'string' && LIKE_A_FORMULA.test(value) ? `'${value}` : String(date ?? value ?? '');
  // In some regions a semicolon or a tab ends a field too.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvOf([sheet, ...others]: OfficeInput<'write_spreadsheet'>['sheets']): string {
  if (!sheet || others.length > 0)
    throw new Error('A CSV file holds one sheet. Write one file for each, or an .xlsx file.');
  return BYTE_ORDER_MARK + sheet.rows.map((row) => `${row.map(fieldOf).join(',')}\r\n`).join('');
}

// The input of the office tools as a person reads it, on an approval card and in a step. It may be any shape.

import { type Fields, fieldsOf } from './fields';

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** Text that looks like a formula is quoted, so that the two can be told apart. */
function cellText(cell: unknown): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return cell.startsWith('=') ? `"${cell}"` : cell;
  if (typeof cell !== 'object') return textOf(cell);
  const { formula, date, value, format } = fieldsOf(cell);
  const content = formula ? `=${textOf(formula).replace(/^=/, '')}` : cellText(date ?? value);
  return format ? `${content} (${textOf(format)})` : content;
}

function sheetLines(sheet: unknown): string[] {
  const { name, rows } = fieldsOf(sheet);
  return [`[${textOf(name)}]`, ...listOf(rows).map((row) => listOf(row).map(cellText).join(' | '))];
}

function editLine(edit: unknown): string {
  const { sheet, cell } = fieldsOf(edit);
  return `${sheet ? `${textOf(sheet)}!` : ''}${textOf(cell)}: ${cellText(edit)}`;
}

/** Undefined for an input that has no cells. */
export function outlineOfCells({ sheets, addSheets, cells }: Fields): string | undefined {
  const lines = [
    ...listOf(sheets).flatMap(sheetLines),
    ...listOf(addSheets).map((name) => `[${textOf(name)}]`),
    ...listOf(cells).map(editLine),
  ];
  return lines.length > 0 ? `${lines.join('\n')}\n` : undefined;
}

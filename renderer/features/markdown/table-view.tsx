import { Fragment, memo, type ReactNode } from 'react';
import { t } from '../../../locales/markdown';
import { CopyButton } from '../../ui/copy-button';
import type { TableBlock } from './blocks';
import { Chunks } from './chunks';
import { Inline, plainText } from './inline';
import { useTabStop } from './reach';
import { sameData } from './same-data';

const ROWS_PER_CHUNK = 30;
const CELLS_PER_CHUNK = 240;
/** A cell has no other way to break a line, so this is the one tag that is obeyed. */
const LINE_BREAK = /<br\s*\/?>(?=[^`]*(?:`[^`]*`[^`]*)*$)/i;

export function TableView({ table, growing }: { table: TableBlock; growing: boolean }): ReactNode {
  const { align, header, rows } = table;
  const tabStop = useTabStop();
  // A browser sizes columns from every row, again for each new one. A long table takes them from its first rows.
  const size = Math.min(ROWS_PER_CHUNK, Math.ceil(CELLS_PER_CHUNK / header.length));
  const long = rows.length > size;
  const lengths = longestCells([header, ...rows.slice(0, size)]);
  const widths = padded(
    lengths.map((length) => (long ? Math.min(40, Math.max(5, length)) : Math.min(10, length / 2))),
  );
  const style = long
    ? {
        '--columns': widths.map((width) => `minmax(0, ${width}fr)`).join(' '),
        minWidth: `${widths.reduce((sum, width) => sum + Math.min(width, 18), 0)}ch`,
      }
    : undefined;
  return (
    <div className="table-frame group/table">
      <div ref={tabStop} dir="auto" className="overflow-x-auto -outline-offset-2">
        <table className={long ? 'long' : undefined} style={style}>
          {/* A table that scrolls anyway would squeeze sentences to a word a line, and Chinese to a character. */}
          {!long && (
            <colgroup>
              {widths.map((width, column) => (
                <col key={column} style={{ minWidth: `${width}ch` }} />
              ))}
            </colgroup>
          )}
          <thead>
            <Row as="th" cells={header} align={align} growing={false} />
          </thead>
          <Chunks as="tbody" items={rows} growing={growing} size={size} itemRem={2.3} shared={align}>
            {(stretch) =>
              stretch.items.map((cells, index) => (
                <Row
                  key={index}
                  as="td"
                  cells={cells}
                  align={align}
                  growing={stretch.growing && index === stretch.items.length - 1}
                />
              ))
            }
          </Chunks>
        </table>
      </div>
      {!growing && (
        <div className="absolute top-1 right-1 rounded-lg bg-sunken opacity-0 group-hover/table:opacity-100 focus-within:opacity-100">
          <CopyButton label={t('copyTable')} text={() => forSpreadsheet([header, ...rows])} />
        </div>
      )}
    </div>
  );
}

/** For each column, in characters. A Chinese one counts as two. */
function longestCells(rows: string[][]): number[] {
  const widthOf = (text = ''): number =>
    text.length + (text.slice(0, 40).match(/[\u2e80-\uffef]/g)?.length ?? 0);
  return (rows[0] ?? []).map((_, column) => Math.max(...rows.map((cells) => widthOf(cells[column]))));
}

/** In characters, padding included. */
function padded(widths: number[]): number[] {
  return widths.map((width, column) => width + (column === widths.length - 1 ? 7 : 4));
}

function linesOf(cell: string): string[] {
  return cell.length > 2000 ? [cell] : cell.split(LINE_BREAK);
}

/** Tab-separated. A cell that a spreadsheet would run as a formula is marked as text; a signed number is left alone. */
function forSpreadsheet(rows: string[][]): string {
  const field = (cell: string): string => {
    const text = linesOf(cell).map(plainText).join(' ').replaceAll(/\s+/g, ' ').trim();
    if (/^(?:[=@]|[-+].*[a-z(])/i.test(text)) return `'${text}`;
    return text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((cells) => cells.map(field).join('\t')).join('\n');
}

interface RowProps {
  as: 'th' | 'td';
  cells: string[];
  align: TableBlock['align'];
  growing: boolean;
}

const Row = memo(function Row({ as: Cell, cells, align, growing }: RowProps): ReactNode {
  const lastFilled = growing ? cells.findLastIndex((cell) => cell !== '') : -1;
  return (
    <tr>
      {cells.map((cell, column) => (
        <Cell key={column} data-align={align[column]}>
          {linesOf(cell).map((line, index) => (
            <Fragment key={index}>
              {index > 0 && <br />}
              <Inline text={line} growing={column === lastFilled} />
            </Fragment>
          ))}
        </Cell>
      ))}
    </tr>
  );
}, sameData);

/** A few cells of a web page could otherwise ask for billions of empty ones. */
const MOST_MERGED_COLUMNS = 100;

/** A merged cell is given back its empty neighbours, so later values stay under their headings. */
export function gridOf(table: HTMLTableElement, textOf: (cell: HTMLElement) => string): string[][] {
  const rows = Array.from(table.rows, (): string[] => []);
  Array.from(table.rows).forEach(({ cells }, top) => {
    const own = rows[top] ?? [];
    let left = 0;
    for (const cell of cells) {
      while (own[left] !== undefined) left++;
      const end = Math.min(left + cell.colSpan, MOST_MERGED_COLUMNS);
      for (const row of left < end ? rows.slice(top, top + cell.rowSpan) : [])
        for (let column = left; column < end; column++) row[column] = '';
      own[left] = textOf(cell);
    }
  });
  return rows;
}

export function markdownTable(rows: string[][]): string {
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (row: string[]): string => {
    const cells = Array.from({ length: columns }, (_, index) =>
      (row[index] ?? '').trim().replaceAll('|', '\\|').replace(/\n+/g, ' '),
    );
    return `| ${cells.join(' | ')} |`;
  };
  const [head, ...body] = rows;
  return head ? [line(head), `|${' --- |'.repeat(columns)}`, ...body.map(line)].join('\n') : '';
}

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

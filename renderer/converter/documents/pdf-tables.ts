/** A piece of a line, measured along it. */
export interface Span {
  text: string;
  start: number;
  end: number;
  height: number;
}

type Stretch = Pick<Span, 'start' | 'end'>;

interface Column extends Stretch {
  /** The rows that have a cell in it. */
  rows: Span[][];
}

/** As a share of the letters' height: wider than a space between words. */
const CELL_GAP = 0.7;
const LEAST_COLUMNS = 3;

function cellsOf(line: Span[]): Span[] {
  const cells: Span[] = [];
  for (const span of line) {
    const last = cells.at(-1);
    const gap = CELL_GAP * Math.max(span.height, last?.height ?? 0);
    if (!span.text.trim()) {
      if (last) last.text += span.text;
    } else if (last && span.start - last.end < gap && span.end > last.start) {
      last.text += span.text;
      last.end = Math.max(last.end, span.end);
    } else cells.push({ ...span });
  }
  return cells;
}

const overlap = (one: Stretch, other: Stretch): boolean => one.start < other.end && other.start < one.end;

/** The columns with this row added. Null if that would put two cells of any row into one column. */
function widened(columns: Column[], cells: Span[]): Column[] | null {
  let all = columns;
  for (const cell of cells) {
    const hit = all.filter((column) => overlap(column, cell));
    const rows = [cells, ...hit.flatMap((column) => column.rows)];
    if (new Set(rows).size < rows.length) return null;
    const start = Math.min(cell.start, ...hit.map((column) => column.start));
    const end = Math.max(cell.end, ...hit.map((column) => column.end));
    all = [...all.filter((column) => !hit.includes(column)), { start, end, rows }];
  }
  return all.toSorted((one, other) => one.start - other.start);
}

/** The table that begins with this line: the numbers of its lines, and its columns. */
function tableFrom(rows: Span[][], first: number): { numbers: number[]; columns: Column[] } {
  let columns: Column[] = [];
  const numbers: number[] = [];
  let table = { numbers: [first], columns };
  for (let next = first; next < rows.length; next++) {
    const [cells = [], after = []] = [rows[next], rows[next + 1]];
    const wider = cells.length > (next === first ? 1 : 0) && widened(columns, cells);
    if (wider) {
      columns = wider;
      numbers.push(next);
      // A line with one piece belongs to the table only if more of the table follows.
      if (cells.length > 1) table = { numbers: [...numbers], columns };
      continue;
    }
    // One line may lie across the columns, as a subheading does.
    const goesOn = after.length > 1 && (widened(columns, after)?.length ?? Infinity) <= columns.length;
    if (!goesOn || table.numbers.length < 2 || cells.length >= columns.length) break;
  }
  return table;
}

/** Null where the plain lines say as much, since no cell is empty. */
function tableLines(columns: Column[], rows: Span[][]): string[] | null {
  const grid = rows.map((cells) =>
    columns.map((column) => cells.find((cell) => overlap(column, cell))?.text.trim() ?? ''),
  );
  const [head = [], ...body] = grid;
  // A heading set to the left does not reach the figures below it, which are set to the right.
  for (let place = head.length - 2; place >= 0; place--) {
    const isAlone = /^\D+$/.test(head[place] ?? '') && body.every((row) => !row[place]);
    if (!isAlone || head[place + 1] !== '') continue;
    head.splice(place + 1, 1);
    for (const row of body) row.splice(place, 1);
  }
  const full = grid.filter((_, index) => (rows[index]?.length ?? 0) > 1);
  if (head.length < LEAST_COLUMNS || full.length < 2 || !grid.flat().includes('')) return null;
  return grid.map((row) => `| ${row.map((text) => text.replaceAll('|', '\\|')).join(' | ')} |`);
}

/**
 * A PDF has no tables, only words in places, so an empty cell leaves no trace in a line's text. This gives
 * the lines that stand in columns with some left empty, by their numbers, with a bar between all cells.
 */
export function tableRows(lines: Span[][]): Map<number, string> {
  const rows = lines.map(cellsOf);
  const found = new Map<number, string>();
  for (let first = 0; first < rows.length;) {
    const { numbers, columns } = tableFrom(rows, first);
    const texts = tableLines(
      columns,
      numbers.map((number) => rows[number] ?? []),
    );
    if (texts) numbers.forEach((number, index) => found.set(number, texts[index] ?? ''));
    first = (numbers.at(-1) ?? first) + 1;
  }
  return found;
}

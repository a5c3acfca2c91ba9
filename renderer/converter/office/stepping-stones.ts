import { flattened, parse } from './formula-terms';
import { addressOf } from './formulas';
import type { SheetCell, Worksheet } from './worksheet';

const STRIDE = 50;

interface Link {
  sheet: string;
  cell: SheetCell;
  /** The length of the longest chain of formulas that ends here. */
  depth?: number;
}

/**
 * The engine works out what a formula needs by recursion, so a running balance of 2,000 rows overflows its
 * stack. These formulas, worked out first and in turn, take it along every long chain in short steps.
 */
export function steppingStones(sheets: Pick<Worksheet, 'name' | 'cells'>[]): string[] {
  const links = new Map<string, Link>();
  for (const { name, cells } of sheets)
    for (const [address, cell] of cells)
      if (cell.formula) links.set(`${name}!${address}`.toLowerCase(), { sheet: name, cell });
  const needs = ({ sheet, cell }: Link): Link[] =>
    flattened(parse(cell.formula ?? '')).flatMap(({ range }) =>
      (range ? [range.left, range.right] : []).flatMap(
        (corner) => links.get(`${range?.sheet ?? sheet}!${addressOf(corner)}`.toLowerCase()) ?? [],
      ),
    );
  const needed = new Map<Link, Link[]>();
  const waiting = [...links.values()];
  for (let link = waiting.pop(); link; link = waiting.pop()) {
    const known = needed.get(link);
    if (known) link.depth ??= 1 + Math.max(0, ...known.map(({ depth = 0 }) => depth));
    else {
      const found = needs(link);
      needed.set(link, found);
      waiting.push(link, ...found.filter((each) => !needed.has(each)));
    }
  }
  return (
    [...links.values()]
      .filter(({ depth = 0 }) => depth % STRIDE === 0)
      .sort((one, other) => (one.depth ?? 0) - (other.depth ?? 0))
      // What could spill, as a range could, is worked out before all else.
      .map(({ sheet, cell }) => `='${sheet.replaceAll("'", "''")}'!${addressOf(cell)}:${addressOf(cell)}`)
  );
}

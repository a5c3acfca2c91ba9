import type { UsageRow } from '../../../preload/contract/spending';

export interface Total {
  name: string;
  cost: number;
  tokens: number;
}

export function totalOf(name: string, rows: UsageRow[]): Total {
  const sum = (measure: 'cost' | 'tokens'): number => rows.reduce((all, row) => all + row[measure], 0);
  return { name, cost: sum('cost'), tokens: sum('tokens') };
}

/** Dearest first. */
export function totalsBy(rows: UsageRow[], nameOf: (row: UsageRow) => string): Total[] {
  return [...Map.groupBy(rows, nameOf)]
    .map(([name, group]) => totalOf(name, group))
    .sort((a, b) => b.cost - a.cost || b.tokens - a.tokens);
}

/** The start of each of the last days, oldest first. Not every day has 24 hours. */
export function lastDays(count: number): Date[] {
  const now = new Date();
  return Array.from(
    { length: count },
    (_, index) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - count + 1 + index),
  );
}

import { currentLocale } from '../../../locales/catalogue';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { pathTo } from '../../../preload/contract/path';

export interface Usage {
  /** In the model's context now. Null until an answer tells, as after a compaction. */
  tokens: number | null;
  /** Dollars, over all branches: an abandoned one was paid for too. */
  cost: number;
}

export function usageOf(entries: OutlineEntry[]): Usage {
  // An answer that failed or was stopped reports only part of its tokens.
  const tells = ({ kind, tokens, ending }: OutlineEntry): boolean =>
    kind === 'compaction' || (tokens !== undefined && ending !== 'error' && ending !== 'aborted');
  return {
    tokens: pathTo(entries).findLast(tells)?.tokens ?? null,
    cost: entries.reduce((sum, { cost = 0 }) => sum + cost, 0),
  };
}

export function formatCost(dollars: number, locale: string = currentLocale()): string {
  const money = new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' });
  return dollars > 0 && dollars < 0.005 ? `<${money.format(0.01)}` : money.format(dollars);
}

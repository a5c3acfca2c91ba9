import { currentLocale } from '../../../locales/catalogue';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { currentPath, growing } from '../../app/growing';

export interface Usage {
  /** In the model's context now. Null until an answer tells, as after a compaction. */
  tokens: number | null;
  /** Dollars, over all branches: an abandoned one was paid for too. */
  cost: number;
}

const addCost = (spent: number, entries: OutlineEntry[]): number =>
  entries.reduce((sum, { cost = 0 }) => sum + cost, spent);
const costOf = growing((entries) => addCost(0, entries), addCost);

export function usageOf(entries: OutlineEntry[]): Usage {
  // An answer that failed or was stopped reports only part of its tokens.
  const tells = ({ kind, tokens, ending }: OutlineEntry): boolean =>
    kind === 'compaction' || (tokens !== undefined && ending !== 'error' && ending !== 'aborted');
  return {
    tokens: currentPath(entries).findLast(tells)?.tokens ?? null,
    cost: costOf(entries),
  };
}

export function formatCost(dollars: number, locale: string = currentLocale()): string {
  const money = new Intl.NumberFormat(locale, { style: 'currency', currency: 'USD' });
  return dollars > 0 && dollars < 0.005 ? `<${money.format(0.01)}` : money.format(dollars);
}

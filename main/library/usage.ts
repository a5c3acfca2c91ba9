import type { Stats } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { fieldsOf, numberOf, stringOf } from '../../preload/contract/fields';
import { dayOf } from '../../preload/contract/day';
import type { UsageRow, usageService } from '../../preload/contract/spending';
import type { Handlers } from '../../rpc-bridge/protocol/service';
import { type Bookmark, isUnchanged, placeBookmark } from './reader/bookmark';
import { payloadOf } from './reader/entry-body';
import { tokensIn } from './reader/entry-outline';
import { readLines, withFile } from './reader/lines';
import { parseRecord, timeOf } from './reader/records';

const USAGE_MARK = Buffer.from('"usage"');

interface Charge extends Omit<UsageRow, 'day' | 'folder'> {
  time: number;
  /** A fork, a clone and an import keep an entry's id and time. */
  identity: string;
}

interface Bill {
  bookmark: Bookmark;
  folder: string;
  created: number;
  charges: Charge[];
}

function readBill(fd: number, stats: Stats): Bill {
  const bill: Bill = { bookmark: placeBookmark(fd, stats, 0), folder: '', created: 0, charges: [] };
  let model = { provider: '', id: '' };
  for (const { bytes } of readLines(fd, 0, stats.size)) {
    const record = !bill.folder || bytes.includes(USAGE_MARK) ? parseRecord(bytes) : undefined;
    if (!record) continue;
    const time = timeOf(record);
    if (record.type === 'session') Object.assign(bill, { folder: stringOf(record.cwd), created: time });
    const payload = payloadOf(record);
    // A summary or a tool names no model, and goes to the one in use.
    if (stringOf(payload.model))
      model = { provider: stringOf(payload.provider), id: stringOf(payload.model) };
    const usage = fieldsOf(payload.usage);
    const cost = Math.max(0, numberOf(fieldsOf(usage.cost).total) ?? 0);
    const tokens = tokensIn(usage);
    if (cost || tokens)
      bill.charges.push({ identity: `${stringOf(record.id)} ${time} ${tokens}`, time, model, cost, tokens });
  }
  return bill;
}

function addUp(bills: Bill[], since: number): UsageRow[] {
  const counted = new Set<string>();
  const rows = new Map<string, UsageRow>();
  // Oldest first, so that a copied entry goes to the folder where it was made.
  for (const { folder, charges } of bills.sort((a, b) => a.created - b.created)) {
    for (const { identity, time, model, cost, tokens } of charges) {
      if (time < since || counted.has(identity)) continue;
      counted.add(identity);
      const day = dayOf(time);
      const key = [day, model.provider, model.id, folder].join('\n');
      const row = rows.get(key) ?? { day, model, folder, cost: 0, tokens: 0 };
      rows.set(key, { ...row, cost: row.cost + cost, tokens: row.tokens + tokens });
    }
  }
  return [...rows.values()];
}

/** Reads only files that were written in the period, and each again only once it has changed. */
export function createUsage(sessionFiles: () => string[]): Handlers<typeof usageService> {
  const known = new Map<string, Bill>();

  function billOf(file: string, since: number): Bill | undefined {
    try {
      return withFile(file, (fd, stats) => {
        if (stats.mtimeMs < since) return undefined;
        const earlier = known.get(file);
        const bill = earlier && isUnchanged(earlier.bookmark, stats) ? earlier : readBill(fd, stats);
        known.set(file, bill);
        return bill;
      });
    } catch {
      // It has just gone, or the list of chats already shows it as unreadable.
      return undefined;
    }
  }

  return {
    async since({ time }) {
      const bills: Bill[] = [];
      for (const file of sessionFiles()) {
        const bill = billOf(file, time);
        if (bill) bills.push(bill);
        await breathe();
      }
      return addUp(bills, time);
    },
  };
}

import fs from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { RECORD_LIMITS } from '../../../preload/contract/change-rules';
import type { Step } from '../../../preload/contract/changes';
import type { Contents } from './contents';
import { stampAt, statsAt } from './reader';
import { isAtOrUnder } from './state';
import type { Steps } from './steps';

const DAY_MS = 86_400_000;

function sessionsBeside(file: string): string[] {
  if (!isAbsolute(file) || !fs.existsSync(dirname(file))) return [];
  const names = fs.readdirSync(dirname(file)).filter((name) => name.endsWith('.jsonl'));
  return names.map((name) => join(dirname(file), name));
}

function entryIdOf({ anchor }: Step): string {
  return anchor.slice(0, anchor.lastIndexOf(':'));
}

/** Hands the steps of deleted chats to a fork or clone that has their entries, and answers with the rest. */
export async function findOrphans(steps: Steps, chats: string[], open: string[]): Promise<Step[]> {
  const homeless = steps.all().filter(({ chat }) => !open.includes(chat) && statsAt(chat) === null);
  const byEntry = Map.groupBy(homeless, entryIdOf);
  const since = homeless.reduce((time, step) => Math.min(time, step.time), Infinity) - DAY_MS;
  const neighbours = [...new Set(homeless.map(({ chat }) => chat))].flatMap(sessionsBeside);
  for (const chat of new Set([...neighbours, ...chats])) {
    if (byEntry.size === 0) break;
    if ((fs.statSync(chat, { throwIfNoEntry: false })?.ctimeMs ?? 0) < since) continue;
    for await (const line of createInterface({ input: fs.createReadStream(chat, 'latin1') })) {
      for (const [, id = ''] of line.matchAll(/"id": ?"([^"]{1,64})"/g)) {
        for (const step of byEntry.get(id) ?? []) steps.update({ ...step, chat });
        byEntry.delete(id);
      }
    }
  }
  return [...byEntry.values()].flat();
}

/** Expires steps by age and size, oldest first, and frees all content that nothing needs. */
export function sweep(steps: Steps, contents: Contents, now = Date.now()): void {
  const live = steps.all().filter(({ expired }) => !expired);
  const isRecent = ({ time }: Step): boolean => now - time < RECORD_LIMITS.days * DAY_MS;
  const folders = new Set(live.filter(isRecent).map(({ folder }) => folder));
  const kept = contents.keepSeen((path, stamp) => isAtOrUnder(folders, path) && stampAt(path) === stamp);
  let historyBytes = 0;
  for (const step of live.toReversed()) {
    const states = steps.changesOf(step).flatMap(({ before, after }) => [before, after]);
    const own = new Set(
      states.flatMap((state) => (state?.kind === 'file' && !kept.has(state.hash) ? state.hash : [])),
    );
    for (const hash of own) historyBytes += contents.sizes.get(hash) ?? 0;
    // However much a mistake deleted, there is a week to notice it.
    const fits = historyBytes <= RECORD_LIMITS.historyBytes || now - step.time < 7 * DAY_MS;
    if (fits && isRecent(step)) for (const hash of own) kept.add(hash);
    else steps.update({ ...step, expired: true });
  }
  contents.keepOnly(kept);
}

import { readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { Choice, Consent, FileState, Plan, PlanItem } from '../../../preload/contract/changes';
import { hashOf, type Contents } from './contents';
import { mergeText } from './merge';
import { Reader, statsAt } from './reader';
import type { Way } from './route';
import {
  ancestorsOf,
  codeOf,
  isReal,
  modeOf,
  nameIn,
  same,
  sameContent,
  withoutImpliedFolders,
  type Change,
} from './state';

const LARGEST_MERGED = 16e6;
const MOST_SHOWN = 2000;

/** `mine` is what a clash keeps: the file with as much taken back as could be without losing anyone's work. */
type Item = PlanItem & { mine: FileState };

/** Reads each folder once. A name counts only as it is spelled, also where the system ignores case. */
class Listings {
  #names = new Map<string, Set<string> | null>();

  /** Null for a folder that cannot be read. */
  of(folder: string): Set<string> | null {
    if (!this.#names.has(folder)) this.#names.set(folder, this.#read(folder));
    return this.#names.get(folder) ?? null;
  }

  lacks(path: string): boolean {
    return this.of(dirname(path))?.has(basename(path)) === false;
  }

  #read(folder: string): Set<string> | null {
    try {
      return new Set(isReal(folder) ? readdirSync(folder) : []);
    } catch (error) {
      return codeOf(error) === 'ENOTDIR' ? new Set() : null;
    }
  }
}

/** One change made to something that is no longer what the change began with; undefined for a clash. */
function blend(now: FileState, { before, after }: Change, contents: Contents): FileState | undefined {
  if (same(now, before)) return after;
  const mode = (modeOf(before) === modeOf(after) ? modeOf(now) : modeOf(after)) ?? 0;
  if (sameContent(now, after)) return now && 'mode' in now && before ? { ...now, mode } : now;
  if (now?.kind === 'folder' && before?.kind === 'folder') return after;
  if (now?.kind !== 'file' || before?.kind !== 'file' || after?.kind !== 'file') return undefined;
  if (sameContent(before, after)) return { ...now, mode };
  if (sameContent(now, before)) return { ...after, mode };
  if (Math.max(now.size, before.size, after.size) > LARGEST_MERGED) return undefined;
  const merged = mergeText(contents.read(before.hash), contents.read(now.hash), contents.read(after.hash));
  if (!merged) return undefined;
  const hash = hashOf(merged);
  contents.save(new Map([[hash, merged]]));
  return { ...now, hash, size: merged.length, mode };
}

/** A folder that no record knows is as open as the one that it is made in, but only its owner may write there. */
function modeForNew(folder: string): number {
  const above = ancestorsOf(folder).map(statsAt).find(Boolean);
  return ((above && above !== 'unreadable' ? above.mode : 0) & 0o055) | 0o700;
}

function clashChoices(now: FileState, mine: FileState, goal: FileState): Choice[] {
  const both: Choice[] = mine && goal && goal.kind !== 'folder' ? ['both'] : [];
  // What has no copy is never replaced, and a folder goes only once it is empty.
  return now?.kind === 'uncovered' || now?.kind === 'folder'
    ? [...both, 'keep']
    : [...both, 'keep', 'restore'];
}

function itemOf(now: FileState, stages: Change[], contents: Contents): Omit<Item, 'path' | 'name'> | null {
  const goal = stages.at(-1)?.after ?? null;
  if (same(now, goal)) return null;
  const uncertain = stages.some((stage) => stage.uncertain);
  const base = { before: now, after: goal, mine: now, uncertain };
  if (goal?.kind === 'uncovered') return { ...base, how: 'blocked', gap: goal.gap, choices: ['keep'] };
  if (now?.kind === 'uncovered') {
    const choices = clashChoices(now, now, goal);
    return { ...base, how: choices.length > 1 ? 'clash' : 'blocked', gap: now.gap, choices };
  }
  let state: FileState = now;
  for (const stage of stages) {
    const next: FileState | undefined = blend(state, stage, contents);
    if (next === undefined) {
      const mine = uncertain || state?.kind === 'uncovered' ? now : state;
      const choices = clashChoices(now, mine, goal);
      return {
        ...base,
        mine,
        how: 'clash',
        choices: uncertain ? [...new Set<Choice>(['keep', ...choices])] : choices,
      };
    }
    state = next;
  }
  if (same(state, now)) return null;
  const how = sameContent(state, goal) ? 'plain' : 'merge';
  return { ...base, after: state, how, choices: uncertain ? ['keep', 'restore'] : ['restore'] };
}

/** What going along a way would do to the files as they are now. Making it stores their present content. */
export class Planner {
  readonly #listings = new Listings();
  readonly #items = new Map<string, Item>();

  private constructor(private readonly way: Way) {}

  static async along(way: Way, folder: string, contents: Contents): Promise<Planner> {
    const planner = new Planner(way);
    const reader = new Reader(contents);
    const present = new Map<string, FileState>();
    for (const path of way.stages.keys()) {
      if (reader.isDueToPause) await reader.pause();
      contents.recall(path);
      present.set(path, planner.#listings.lacks(path) ? null : await reader.stateAt(path));
    }
    reader.save();
    // Deepest first, since a folder's fate follows from its contents.
    for (const path of [...present.keys()].sort().reverse()) {
      const item = itemOf(present.get(path) ?? null, way.stages.get(path) ?? [], contents);
      if (item) planner.#add({ ...item, path, name: nameIn(folder, path) });
    }
    for (const item of planner.#items.values()) {
      if (item.after && !planner.#hasWayTo(item.path))
        Object.assign(item, { how: 'blocked', gap: 'in-the-way', mine: item.before, choices: ['keep'] });
    }
    return planner;
  }

  get plan(): Plan {
    const all = [...this.#items.values()].reverse();
    const isRoutine = ({ how, uncertain }: Item): boolean => how === 'plain' && !uncertain;
    const items = withoutImpliedFolders(all).sort((a, b) => Number(isRoutine(a)) - Number(isRoutine(b)));
    return {
      token: hashOf(JSON.stringify(all, (key, value: unknown) => (key === 'modified' ? undefined : value))),
      items: items.slice(0, MOST_SHOWN),
      total: items.length,
      expired: this.way.steps.some(({ expired }) => expired),
    };
  }

  /** The writes that the user's choices come to. */
  changesFor({ choices }: Consent): Change[] {
    const shown = new Set(withoutImpliedFolders([...this.#items.values()]));
    const changes = new Map<string, Change>();
    const parents = new Set<string>();
    const add = (path: string, before: FileState, after: FileState): void => {
      if (same(before, after)) return;
      changes.set(path, { path, before, after });
      parents.add(dirname(path));
    };
    for (const item of this.#items.values()) {
      const { path, before, after, mine } = item;
      // A folder that the user was not shown goes along with its contents.
      const wanted = shown.has(item) ? choices[path] : parents.has(path) ? 'restore' : 'keep';
      const choice = wanted && item.choices.includes(wanted) ? wanted : item.choices[0];
      add(path, before, choice === 'restore' ? after : mine);
      if (choice === 'both') add(this.#freeNameBeside(path, changes), null, after);
    }
    for (const { path, after } of changes.values()) {
      for (const folder of after ? ancestorsOf(path) : []) {
        if (changes.has(folder) || !this.#listings.lacks(folder)) break;
        add(folder, null, { kind: 'folder', mode: modeForNew(folder) });
      }
    }
    return [...changes.values()];
  }

  #add(item: Item): void {
    const { path, before, after } = item;
    const isLeaving = (name: string): boolean => this.#items.get(join(path, name))?.after === null;
    const staysFilled =
      before?.kind === 'folder' &&
      after?.kind !== 'folder' &&
      !this.#listings.of(path)?.values().every(isLeaving);
    if (!staysFilled) this.#items.set(path, item);
    else if (after) this.#items.set(path, { ...item, how: 'clash', mine: before, choices: ['both', 'keep'] });
  }

  /** False when a link or a file stands where one of its folders should be, and is not about to make way. */
  #hasWayTo(path: string): boolean {
    for (const folder of ancestorsOf(path)) {
      const item = this.#items.get(folder);
      if (this.#listings.lacks(folder) || (item?.after?.kind === 'folder' && item.how === 'plain')) continue;
      const stats = statsAt(folder);
      return stats !== 'unreadable' && stats?.isDirectory() === true;
    }
    return false;
  }

  #freeNameBeside(path: string, taken: Map<string, Change>): string {
    const { dir, name, ext } = parse(path);
    const existing = this.#listings.of(dir);
    for (let number = 1; ; number++) {
      const free = join(dir, `${name} (restored${number > 1 ? ` ${number}` : ''})${ext}`);
      if (!taken.has(free) && !this.way.stages.has(free) && !existing?.has(basename(free))) return free;
    }
  }
}

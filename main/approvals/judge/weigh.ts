import { basename, dirname } from 'node:path';
import type {
  Consequence,
  FileConsequence,
  Grant,
  Place,
  Purpose,
  Verb,
} from '../../../preload/contract/approval-request';
import { statOf, entryAt, contains, realLocation, locationOfLink } from '../../common/disk';
import { setOf } from '../../common/text';
import { walk } from './look-ups';
import type { Effect, FileEffect, SearchEffect } from './effect';
import type { Access, Places } from './places';

/** A reason to ask, and the rule that would settle it, if there can be one. */
export interface Concern {
  consequence: Consequence;
  grant?: Grant;
}

interface Touch extends Omit<FileEffect, 'kind'> {
  place: Place;
}

const MOST_PATHS_SHOWN = 50;
/** The program that would `use` a file asks for itself. */
const UNASKED_INSIDE: Verb[] = ['read', 'list', 'use'];
/** Full of test keys and never of the user's own. */
const NOT_SEARCHED_FOR_KEYS = setOf('.git node_modules site-packages');
const GRAVITY: (Verb | Purpose | Consequence['kind'] | Place)[] = [
  ...([
    'admin',
    'delete',
    'erase',
    'discard',
    'key',
    'startup',
    'replace',
    'change',
    'move',
    'stop',
  ] as const),
  ...([
    'internet',
    'site',
    'install',
    'script',
    'create',
    'tool',
    'program',
    'use',
    'read',
    'list',
    'wide-search',
  ] as const),
  'unclear',
];

function accessFor(verb: Verb): Access {
  return verb === 'list' || verb === 'read' ? verb : 'write';
}

async function touchOf(effect: FileEffect, places: Places): Promise<Touch> {
  const { verb, path } = effect;
  // Deleting or moving a link leaves what it points to alone.
  if ((verb === 'delete' || verb === 'move') && (await entryAt(path))?.isSymbolicLink()) {
    const link = await locationOfLink(path);
    return { ...effect, path: link, place: places.ofReal(link, 'write') };
  }
  const { place, real } = await places.of(path, accessFor(verb));
  return { ...effect, path: real, place };
}

/** What a search would read that it may not; null if the folder is too large to tell. */
async function touchesOfSearch(search: SearchEffect, places: Places): Promise<Touch[] | null> {
  const root = await touchOf({ kind: 'file', verb: 'read', path: search.path }, places);
  if (root.place !== 'inside') return [root];
  const touches: Touch[] = [];
  const folders = new Set([root.path]);
  for (const folder of folders) {
    const { found, complete } = await walk(
      folder,
      (entry) =>
        (entry.isDirectory() && NOT_SEARCHED_FOR_KEYS.has(entry.name)) ||
        (entry.isSymbolicLink() ? !search.followsLinks : search.skips(entry.name, entry.isDirectory())),
    );
    if (!complete) return null;
    for (const { path, entry } of found) {
      if (entry.isDirectory()) continue;
      const { place, real } = entry.isSymbolicLink()
        ? await places.of(path, 'read')
        : { place: places.ofSearched(path), real: path };
      if (place !== 'inside') touches.push({ verb: 'read', path: real, place });
      else if (entry.isSymbolicLink() && (await statOf(real))?.isDirectory()) folders.add(real);
    }
  }
  return touches;
}

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0] ?? '');
  for (const path of paths)
    while (!contains(folder, path) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** A deleted folder stands for the files in it. */
async function filesLost(paths: string[]): Promise<{ files: string[]; complete: boolean }> {
  const files = new Set<string>();
  for (const path of paths) {
    const stats = await entryAt(path);
    if (!stats?.isDirectory()) {
      if (stats) files.add(path);
      continue;
    }
    const { found, complete } = await walk(path);
    for (const each of found) if (!each.entry.isDirectory()) files.add(each.path);
    if (!complete) return { files: [...files], complete };
  }
  return { files: [...files], complete: true };
}

async function areAllFolders(touches: Touch[]): Promise<boolean> {
  for (const { path, isFolder } of touches)
    if (!isFolder && !(await entryAt(path))?.isDirectory()) return false;
  return true;
}

async function describe(verb: Verb, place: Place, touches: Touch[]): Promise<FileConsequence> {
  const named = [...new Set(touches.map(({ path }) => path))];
  const lost = verb === 'delete' ? await filesLost(named) : { files: [], complete: true };
  const paths = lost.files.length > 0 ? lost.files : named;
  const [only = ''] = named;
  const areFolders = lost.files.length === 0 && verb !== 'list' && (await areAllFolders(touches));
  const base = { kind: 'files', verb, place, areFolders, paths: paths.slice(0, MOST_PATHS_SHOWN) } as const;
  if (named.length === 1 && paths[0] === only) return { ...base, name: basename(only) || only };
  const folder = named.length === 1 ? only : commonFolder(named);
  const bound = !lost.complete ? 'at-least' : touches.some(({ perhaps }) => perhaps) ? 'at-most' : undefined;
  return { ...base, name: basename(folder) || folder, count: paths.length, bound };
}

function gravityOf(consequence: Consequence): number {
  if (consequence.kind === 'run') return GRAVITY.indexOf(consequence.purpose);
  if (consequence.kind !== 'files') return GRAVITY.indexOf(consequence.kind);
  const { verb, place } = consequence;
  const ofVerb = GRAVITY.indexOf(verb) - (place === 'inside' ? 0 : 0.5);
  return place === 'key' || place === 'startup' ? Math.min(ofVerb, GRAVITY.indexOf(place)) : ofVerb;
}

/** Keeps the effects that need a yes, and sums them up, the gravest first. */
export async function weigh(effects: Effect[], places: Places): Promise<Concern[]> {
  const concerns = new Map<string, Concern>();
  const add = (concern: Concern): unknown => concerns.set(JSON.stringify(concern), concern);
  const touches: Touch[][] = [];
  for (const effect of effects) {
    if (effect.kind === 'file') {
      touches.push([await touchOf(effect, places)]);
    } else if (effect.kind === 'search') {
      const reached = await touchesOfSearch(effect, places);
      if (reached) touches.push(reached);
      else add({ consequence: { kind: 'wide-search', name: basename(await realLocation(effect.path)) } });
    } else if (effect.kind === 'run') {
      add({ consequence: { kind: 'run', purpose: effect.purpose, name: effect.name }, grant: effect.grant });
    } else {
      add({ consequence: effect });
    }
  }
  const asking = touches
    .flat()
    .filter(
      ({ verb, place, isImplied }) => place !== 'inside' || !(isImplied || UNASKED_INSIDE.includes(verb)),
    )
    .map((touch) => (touch.place === 'inside' ? touch : { ...touch, grant: undefined }));
  for (const group of Map.groupBy(
    asking,
    ({ verb, place, grant }) => `${verb} ${place} ${grant?.name}`,
  ).values()) {
    const [first] = group;
    if (first) add({ consequence: await describe(first.verb, first.place, group), grant: first.grant });
  }
  return [...concerns.values()].sort((a, b) => gravityOf(a.consequence) - gravityOf(b.consequence));
}

import { join } from 'node:path';
import { renamesIn } from '../../../preload/contract/change-rules';
import type { ChangeList, FileChange, Route, Step, Wish } from '../../../preload/contract/changes';
import { contains } from '../../common/disk';
import { gapIn } from './scan';
import { isAtOrUnder, isReal, nameIn, reversed, same, withoutImpliedFolders, type Change } from './state';
import type { Steps } from './steps';

const MOST_LISTED = 2000;

/** For each path, the changes to make in order. */
export type Stages = Map<string, Change[]>;

export interface Way {
  stages: Stages;
  steps: Step[];
}

/** Joins changes that follow on from each other, so that several remain only where someone else came between. */
export function stagesOf(changes: Iterable<Change>): Stages {
  const stages: Stages = new Map();
  for (const change of changes) {
    const list = stages.get(change.path) ?? [];
    const last = list.at(-1);
    const follows = last && same(last.after, change.before);
    if (follows) list.pop();
    const next = follows
      ? { ...last, after: change.after, uncertain: last.uncertain || change.uncertain }
      : change;
    if (!same(next.before, next.after)) list.push(next);
    if (list.length > 0) stages.set(change.path, list);
    else stages.delete(change.path);
  }
  return stages;
}

/** The records of a folder that has moved follow the chat to its new place. */
function changesIn(folder: string, step: Step, steps: Steps): Change[] {
  const changes = steps.changesOf(step);
  if (step.folder === folder || isReal(step.folder)) return changes;
  return changes.map((change) =>
    contains(step.folder, change.path)
      ? { ...change, path: join(folder, change.path.slice(step.folder.length)) }
      : change,
  );
}

export function wayOf(wish: Wish, folder: string, steps: Steps): Way {
  const along = (anchors: string[]): Step[] => steps.at(anchors).filter(({ kind }) => kind !== 'move');
  const back = 'route' in wish ? along(wish.route.back) : steps.withId(wish.restoreId);
  const forward = 'route' in wish ? along(wish.route.forward) : [];
  const changes = [
    ...back.flatMap((step) => changesIn(folder, step, steps).map(reversed)).reverse(),
    ...forward.flatMap((step) => changesIn(folder, step, steps)),
  ];
  const only = 'route' in wish && wish.paths && new Set(wish.paths);
  return {
    stages: stagesOf(only ? changes.filter(({ path }) => isAtOrUnder(only, path)) : changes),
    steps: [...back, ...forward],
  };
}

function withRenames(changes: FileChange[]): FileChange[] {
  const renames = renamesIn(changes);
  const sources = new Set(renames.values());
  for (const [change, source] of renames) {
    change.renamedFrom = { path: source.path, name: source.name };
    change.uncertain ||= source.uncertain;
  }
  return changes.filter((change) => !sources.has(change));
}

/** As a person would count them: a rename is one, and a folder counts only when it is empty. */
export function describe(stages: Stages, folder: string): FileChange[] {
  const changes = [...stages].map(([path, list]): FileChange => {
    const [before, after] = [list[0]?.before ?? null, list.at(-1)?.after ?? null];
    const uncertain = list.some((stage) => stage.uncertain);
    const gap = gapIn(before) ?? gapIn(after);
    return { path, name: nameIn(folder, path), before, after, stages: list, uncertain, gap };
  });
  const lasting = changes.filter(({ before, after }) => before ?? after);
  return withRenames(withoutImpliedFolders(lasting).sort((a, b) => (a.name < b.name ? -1 : 1)));
}

export function listOf(route: Route, folder: string, steps: Steps): ChangeList {
  const way = wayOf({ route }, folder, steps);
  const changes = describe(way.stages, folder);
  return {
    changes: changes.slice(0, MOST_LISTED),
    total: changes.length,
    uncovered: changes.filter(({ gap }) => gap).length,
    partial: way.steps.find(({ partial }) => partial)?.partial,
    expired: way.steps.some(({ expired }) => expired),
  };
}

import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import type { FileState, Gap, StepHead } from '../../../preload/contract/changes';
import { TurnsByKey } from '../../common/turns';
import type { Opening } from '../store-service';
import type { Contents } from './contents';
import type { Journal } from './journal';
import { Reader, SPECIAL_FILE, stampAt, statsAt } from './reader';
import { stagesOf } from './route';
import { gapIn, scan, type Bounds } from './scan';
import { isAtOrUnder, same, stateIn, type Change, type Snapshot } from './state';
import type { Steps } from './steps';

/** Whatever changes files for a while: one chat's tools, or a restore. */
export interface Writer {
  folder: string;
  named: Set<string>;
  /** Once it is over. */
  changes?: Change[];
}

interface Batch {
  id: string;
  head: StepHead;
  writer: Writer;
  roots: Set<string>;
  ignored: string[];
  before: Snapshot;
  calls: Set<string>;
  others: Set<Writer>;
  /** Which changes may be the user's own. */
  doubted?: 'unnamed' | 'all';
}

type BatchNote = Pick<Batch, 'id' | 'head' | 'ignored'> & { roots: string[]; before: [string, FileState][] };

/** Folders that are made on the way to a new file belong to the same change. */
function topmostMissing(path: string): string {
  return dirname(path) === path || statsAt(dirname(path)) ? path : topmostMissing(dirname(path));
}

/** A folder with unknown contents cannot be made again, nor safely removed. */
function asChanged(state: FileState, other: FileState): FileState {
  if (state?.kind !== 'folder' || !state.unread || other?.kind === 'folder') return state;
  return { kind: 'uncovered', gap: state.unread, stamp: '' };
}

function differences(earlier: Snapshot, later: Snapshot): Change[] {
  const changes: Change[] = [];
  const compare = (path: string, before?: FileState, after?: FileState): void => {
    if (before === undefined || after === undefined || same(before, after)) return;
    const lacksCopy = [before, after].filter((state) => state?.kind === 'uncovered');
    if (lacksCopy.some(({ stamp }) => stamp === SPECIAL_FILE) && !(before && after)) return;
    // Only its copy is new.
    if (before?.kind === 'uncovered' && before.stamp === stampAt(path)) return;
    changes.push({ path, before: asChanged(before, after), after: asChanged(after, before) });
  };
  for (const [path, state] of earlier) compare(path, state, stateIn(later, path));
  for (const [path, state] of later) if (!earlier.has(path)) compare(path, stateIn(earlier, path), state);
  return changes;
}

/** Leaves out what another writer is known to have done, and marks what it may have done. */
function attribute(changes: Change[], { writer, others, doubted }: Batch): Change[] {
  const theirs = stagesOf(
    [...others].flatMap(({ changes: made = [] }) => made.filter(({ uncertain }) => !uncertain)),
  );
  const theirNames = new Set([...others].flatMap(({ named }) => [...named]));
  const theirFolders = new Set([...others].map(({ folder }) => folder));
  // What appears as something without a copy disappears may be that very thing, moved.
  const mayHoldOnlyCopy = changes.some(({ before, after }) => before?.kind === 'uncovered' && !after);
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    const isNamed = isAtOrUnder(writer.named, path);
    const [stage, ...more] = theirs.get(path) ?? [];
    if (!isNamed && stage && more.length === 0 && same(stage.before, before) && same(stage.after, after))
      return [];
    const uncertain =
      doubted === 'all' ||
      (mayHoldOnlyCopy && !before) ||
      isAtOrUnder(theirNames, path) ||
      (!isNamed && (doubted === 'unnamed' || isAtOrUnder(theirFolders, path)));
    return uncertain ? { ...change, uncertain } : change;
  });
}

function partialGap(snapshot: Snapshot): Gap | undefined {
  return snapshot
    .values()
    .map(gapIn)
    .find((gap) => gap === 'too-wide' || gap === 'too-many');
}

/** Records the files before the first of a chat's running calls and after the last. */
export class Recorder {
  readonly #batches = new Map<string, Batch>();
  readonly #restores = new Set<Writer>();
  readonly #turns = new TurnsByKey<string>();
  readonly #starting = new Map<string, AbortController>();

  constructor(
    private readonly store: { contents: Contents; steps: Steps; journal: Journal },
    private readonly bounds: Bounds,
  ) {}

  begin(opening: Opening): Promise<void> {
    const start = new AbortController();
    this.#starting.set(opening.callId, start);
    return this.#turns.take(opening.chatId, () => this.#begin(opening, start.signal));
  }

  /** Must follow every `begin`, also one that failed or has not answered yet. */
  end(chatId: string, callId: string): Promise<boolean> {
    this.#starting.get(callId)?.abort();
    this.#starting.delete(callId);
    return this.#turns.take(chatId, async () => {
      const batch = this.#batches.get(chatId);
      if (!batch?.calls.delete(callId) || batch.calls.size > 0) return false;
      return this.#close(batch).finally(() => this.#batches.delete(chatId));
    });
  }

  doubt(chatId: string): void {
    const batch = this.#batches.get(chatId);
    if (batch) batch.doubted = 'unnamed';
  }

  /** Keeps a restore from being taken for the work of tools that run meanwhile. */
  async alongside<Result>(writer: Writer, work: () => Promise<Result>): Promise<Result> {
    this.#restores.add(writer);
    for (const { others } of this.#batches.values()) others.add(writer);
    return work().finally(() => this.#restores.delete(writer));
  }

  /** Nobody knows what else has happened since a crash, so all that differs is uncertain. */
  async recover(): Promise<void> {
    for (const note of this.store.journal.read<BatchNote>('batch')) {
      const { roots, before } = note;
      const batch = { ...this.#newBatch(note), ...note, roots: new Set(roots), before: new Map(before) };
      await this.#close({ ...batch, doubted: 'all' }).catch((error: unknown) =>
        console.error('A record was not finished:', error),
      );
    }
  }

  #newBatch({ head, ignored }: Pick<Batch, 'head' | 'ignored'>): Batch {
    return {
      id: randomUUID(),
      head,
      ignored,
      writer: { folder: head.folder, named: new Set() },
      roots: new Set(),
      before: new Map(),
      calls: new Set(),
      others: new Set(this.#restores),
    };
  }

  #open(opening: Opening): Batch {
    const batch = this.#newBatch(opening);
    for (const other of this.#batches.values()) {
      other.others.add(batch.writer);
      batch.others.add(other.writer);
    }
    this.#batches.set(opening.chatId, batch);
    return batch;
  }

  #scan({ ignored }: Batch, roots: Iterable<string>, signal?: AbortSignal): Promise<Snapshot> {
    const bounds = { ...this.bounds, ignored: new Set([...this.bounds.ignored, ...ignored]) };
    return scan(new Reader(this.store.contents, { signal }), roots, bounds);
  }

  async #begin(opening: Opening, signal: AbortSignal): Promise<void> {
    const { chatId, callId, head, reach } = opening;
    const batch = this.#batches.get(chatId) ?? this.#open(opening);
    batch.calls.add(callId);
    const named = reach.named.map(topmostMissing);
    for (const path of named) batch.writer.named.add(path);
    const wanted = [...named, ...reach.handed, ...(reach.wide ? [head.folder] : [])];
    const roots = wanted.filter((root) => stateIn(batch.before, root) === undefined);
    if (roots.length === 0) return;

    const found = await this.#scan(batch, roots, signal);
    // What an earlier call of the batch may have changed by now keeps its earlier state.
    const news = [...found].filter(
      ([path]) => batch.before.size === 0 || stateIn(batch.before, path) === undefined,
    );
    for (const [path, state] of news) batch.before.set(path, state);
    for (const root of roots) batch.roots.add(root);
    const { id, ignored } = batch;
    const note: BatchNote = {
      id,
      head: batch.head,
      ignored,
      roots: [...batch.roots],
      before: [...batch.before],
    };
    this.store.journal.write('batch', note);
  }

  async #close(batch: Batch): Promise<boolean> {
    const after = await this.#scan(batch, batch.roots);
    const changes = attribute(differences(batch.before, after), batch);
    batch.writer.changes = changes;
    const partial = partialGap(batch.before) ?? partialGap(after);
    const isWorthKeeping = changes.length > 0 || partial !== undefined;
    if (isWorthKeeping) this.store.steps.add({ ...batch.head, id: batch.id, partial }, changes);
    this.store.journal.remove('batch', batch.id);
    return isWorthKeeping;
  }
}

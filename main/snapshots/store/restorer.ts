import { randomUUID } from 'node:crypto';
import type { Consent, Restored, RestoreOutcome, StepHead, Wish } from '../../../preload/contract/changes';
import { Turns } from '../../common/turns';
import { Applier } from './apply';
import type { Contents } from './contents';
import type { Journal } from './journal';
import { Planner } from './plan';
import type { Recorder, Writer } from './recorder';
import { describe, stagesOf, wayOf } from './route';
import { reversed, type Change } from './state';
import type { Steps } from './steps';

const MOST_NAMED = 100;

interface RestoreNote {
  id: string;
  head: StepHead;
  changes: Change[];
}

function writerOf(changes: Change[]): Writer {
  return { folder: '', named: new Set(changes.map(({ path }) => path)) };
}

/** A restore happens whole or not at all, and is itself a step that can be taken back. */
export class Restorer {
  readonly #turns = new Turns();

  constructor(
    private readonly store: { contents: Contents; steps: Steps; journal: Journal },
    private readonly recorder: Recorder,
  ) {}

  async planner(wish: Wish, folder: string): Promise<Planner> {
    await this.#turns
      .take(() => this.#rollBackUnfinished(folder))
      .catch((error: unknown) => console.error('A restore was not rolled back:', error));
    return this.#plannerNow(wish, folder);
  }

  #plannerNow(wish: Wish, folder: string): Promise<Planner> {
    return Planner.along(wayOf(wish, folder, this.store.steps), folder, this.store.contents);
  }

  restore(head: StepHead, wish: Wish, consent: Consent): Promise<RestoreOutcome> {
    return this.#turns.take(async (): Promise<RestoreOutcome> => {
      // While an earlier one cannot be taken back, no new one starts.
      await this.#rollBackUnfinished(head.folder);
      const planner = await this.#plannerNow(wish, head.folder);
      const { plan } = planner;
      if (plan.token !== consent.token) return { status: 'ask', plan };
      const note: RestoreNote = { id: randomUUID(), head, changes: planner.changesFor(consent) };
      this.store.journal.write('restore', note);
      return { status: 'restored', restored: await this.#carryOut(note) };
    });
  }

  async recover(): Promise<void> {
    for (const note of this.store.journal.read<RestoreNote>('restore'))
      await this.#carryOut(note).catch((error: unknown) =>
        console.error('A restore was not finished:', error),
      );
  }

  /** A second try would otherwise record only the rest, and the next start would repeat the first. */
  async #rollBackUnfinished(folder: string): Promise<void> {
    const { contents, journal } = this.store;
    for (const { id, head, changes } of journal.read<RestoreNote>('restore')) {
      if (head.folder !== folder) continue;
      await this.recorder.alongside({ ...writerOf(changes), changes: [] }, () =>
        new Applier(contents, id).apply(changes.map(reversed)),
      );
      journal.remove('restore', id);
    }
  }

  /** The note stays only if the files could be brought neither forward nor back. */
  #carryOut({ id, head, changes }: RestoreNote): Promise<Restored> {
    const { contents, steps, journal } = this.store;
    const writer = writerOf(changes);
    return this.recorder.alongside(writer, async () => {
      const applier = new Applier(contents, id);
      let restored: Restored;
      try {
        const done = new Set((writer.changes = await applier.apply(changes)));
        const names = describe(stagesOf(done), head.folder).map(({ name, renamedFrom }) =>
          renamedFrom ? `${renamedFrom.name} → ${name}` : name,
        );
        if (done.size > 0) steps.add({ ...head, id }, [...done], names.length);
        const missed = changes.filter(
          (change) => !done.has(change) && (change.after ?? change.before)?.kind !== 'folder',
        );
        restored = {
          id: done.size > 0 ? id : null,
          count: names.length,
          names: names.slice(0, MOST_NAMED),
          missed: missed.length,
        };
      } catch (error) {
        writer.changes = [];
        await applier.apply(changes.map(reversed));
        journal.remove('restore', id);
        throw error;
      }
      journal.remove('restore', id);
      return restored;
    });
  }
}

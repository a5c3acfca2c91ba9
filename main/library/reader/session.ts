import { randomUUID } from 'node:crypto';
import { type Fields, numberOf, stringOf } from '../../../preload/contract/fields';
import type { Damage, Outline } from '../../../preload/contract/library';
import { pathTo } from '../../../preload/contract/path';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { isKnown, textOf } from './entry-body';
import { outlineOf } from './entry-outline';
import { idOf, timeOf } from './records';
import { nameFrom, titleFrom, titleFromCommand } from './title';

export const CURRENT_FORMAT = 3;

/** Fetches an entry in full from wherever it is kept. */
type Load = () => Fields | undefined;

/** A session's records as a sound tree: every id once, and every parent an earlier entry. */
export class Session {
  readonly epoch = randomUUID();
  readonly entries: OutlineEntry[] = [];
  readonly damage: Damage = {
    lines: [],
    lineCount: 0,
    tornEnd: false,
    links: 0,
    unknown: 0,
    needsRepair: false,
  };
  header: Fields | undefined;
  name = '';
  #question = '';
  readonly #dropped = new Set<string>();
  #command = '';
  readonly #loaders = new Map<string, Load>();
  /** By the id in the file. Where two share one, later entries mean the later of them. */
  readonly #latest = new Map<string, OutlineEntry>();

  get title(): string {
    return this.name || this.#question || this.#command;
  }

  get cwd(): string {
    return stringOf(this.header?.cwd);
  }

  get format(): number {
    return numberOf(this.header?.version) ?? 1;
  }

  get isReadable(): boolean {
    return this.header !== undefined || this.entries.some(({ kind }) => kind !== 'hidden');
  }

  record(id: string): Fields | undefined {
    return this.#loaders.get(id)?.();
  }

  /** The entries from the root to this one, or to the last of all. */
  branch(leafId?: string): OutlineEntry[] {
    return pathTo(this.entries, leafId);
  }

  /** Without those that nobody sees, and without the failed answers that Pi tried again. */
  shownAmong(entries: OutlineEntry[]): OutlineEntry[] {
    return entries.filter(({ id, kind, ending }) => kind !== 'hidden' && !(ending && this.#dropped.has(id)));
  }

  /** The entries that are new to someone who has the first `from` of that epoch. */
  since({ epoch, from = 0 }: { epoch?: string; from?: number }): Pick<Outline, 'epoch' | 'from' | 'entries'> {
    const start = epoch === this.epoch ? from : 0;
    return { epoch: this.epoch, from: start, entries: this.entries.slice(start) };
  }

  /** Adds records that stay in memory. */
  hold(records: Fields[]): this {
    for (const record of records) this.add(record, this.entries.length, () => record);
    return this;
  }

  add(record: Fields, offset: number, load: Load): void {
    if (record.type === 'session') {
      if (!this.header && (this.entries.length > 0 || typeof record.id !== 'string')) {
        this.damage.needsRepair = true;
      }
      this.header ??= record;
      return;
    }
    const isLinear = this.header !== undefined && this.format === 1;
    if (!this.header || (!isLinear && !stringOf(record.id))) this.damage.needsRepair = true;

    const givenId = idOf(record, offset);
    const parentId = this.#parentOf(record);
    const namesake = this.#latest.get(givenId);
    if (namesake?.parentId === parentId && namesake.time === timeOf(record)) {
      // A line that is there twice, as a sync tool may leave it, is one entry.
      if (JSON.stringify(this.record(namesake.id)) === JSON.stringify(record)) return;
    }
    if (namesake) this.#mendLink();
    if (!isKnown(record)) this.damage.unknown++;

    const entry = outlineOf(record, namesake ? `${givenId}-at-${offset}` : givenId, parentId);
    this.entries.push(entry);
    if (entry.drops) this.#dropped.add(entry.drops);
    this.#latest.set(givenId, entry);
    this.#loaders.set(entry.id, load);
    if (record.type === 'session_info') this.name = nameFrom(record.name);
    if (entry.kind === 'command') this.#command ||= titleFromCommand(record);
    if (!this.#question && entry.kind === 'user') this.#question = titleFrom(textOf(record));
  }

  #parentOf({ parentId }: Fields): string | null {
    if (parentId === null) return null;
    const parent = typeof parentId === 'string' ? this.#latest.get(parentId) : undefined;
    if (parent) return parent.id;
    // The parent was lost, or lies ahead as in a cycle. The line before is where it most likely hung.
    if (parentId !== undefined) this.#mendLink();
    return this.entries.at(-1)?.id ?? null;
  }

  /** Pi would follow such a link to the wrong history, or for ever. */
  #mendLink(): void {
    this.damage.links++;
    this.damage.needsRepair = true;
  }
}

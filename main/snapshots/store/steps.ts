import type { Step, StepHead } from '../../../preload/contract/changes';
import type { Database } from './database';
import type { Change } from './state';

function parsed(rows: { step: string }[]): Step[] {
  return rows.map(({ step }) => JSON.parse(step) as Step);
}

/** What each batch of tools and each restore changed. Lists run oldest first. */
export class Steps {
  constructor(private readonly database: Database) {}

  /** A step that is there already stays, so finishing interrupted work twice does no harm. */
  add(head: StepHead & Pick<Step, 'id' | 'partial'>, changes: Change[], count = changes.length): void {
    const step: Step = { ...head, time: Date.now(), count };
    this.database.run(
      'INSERT OR IGNORE INTO steps (id, anchor, step, changes) VALUES (?, ?, ?, ?)',
      step.id,
      step.anchor,
      JSON.stringify(step),
      JSON.stringify(changes),
    );
  }

  all(): Step[] {
    return parsed(this.database.all('SELECT step FROM steps ORDER BY position'));
  }

  at(anchors: string[]): Step[] {
    return anchors.flatMap((anchor) =>
      parsed(this.database.all('SELECT step FROM steps WHERE anchor = ? ORDER BY position', anchor)),
    );
  }

  withId(id: string): Step[] {
    return parsed(this.database.all('SELECT step FROM steps WHERE id = ?', id));
  }

  changesOf({ id }: Step): Change[] {
    const [row] = this.database.all<{ changes: string }>('SELECT changes FROM steps WHERE id = ?', id);
    return JSON.parse(row?.changes ?? '[]') as Change[];
  }

  update(step: Step): void {
    this.database.run('UPDATE steps SET step = ? WHERE id = ?', JSON.stringify(step), step.id);
    if (step.expired) this.database.run("UPDATE steps SET changes = '[]' WHERE id = ?", step.id);
  }

  remove({ id }: Step): void {
    this.database.run('DELETE FROM steps WHERE id = ?', id);
  }
}

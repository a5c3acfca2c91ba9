import fs from 'node:fs';
import { join } from 'node:path';
import { UNFINISHED } from '../store-service';
import { whenFree } from '../../storage/when-free';

type Kind = 'batch' | 'restore';

/** Notes of work under way, from which the next start goes on after a crash. */
export class Journal {
  readonly #folder: string;

  constructor(storeFolder: string) {
    this.#folder = join(storeFolder, UNFINISHED);
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    for (const name of fs.readdirSync(this.#folder))
      if (name.endsWith('.part')) fs.rmSync(join(this.#folder, name));
  }

  get isEmpty(): boolean {
    return fs.readdirSync(this.#folder).length === 0;
  }

  write(kind: Kind, note: { id: string }): void {
    const part = join(this.#folder, `${note.id}.part`);
    try {
      fs.writeFileSync(part, JSON.stringify(note), { mode: 0o600, flush: true });
      whenFree(() => fs.renameSync(part, join(this.#folder, `${note.id}.${kind}`)));
    } finally {
      fs.rmSync(part, { force: true });
    }
  }

  read<Note>(kind: Kind): Note[] {
    return fs
      .readdirSync(this.#folder)
      .filter((name) => name.endsWith(`.${kind}`))
      .flatMap((name) => {
        const path = join(this.#folder, name);
        const text = fs.readFileSync(path, 'utf8');
        try {
          return [JSON.parse(text) as Note];
        } catch {
          fs.renameSync(path, join(this.#folder, '..', `${name}.damaged-${Date.now()}`));
          return [];
        }
      });
  }

  remove(kind: Kind, id: string): void {
    fs.rmSync(join(this.#folder, `${id}.${kind}`), { force: true });
  }
}

/** Runs pieces of work one after another. One that fails does not hold up the next. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  /** Resolves once all that was begun so far is over. */
  get over(): Promise<unknown> {
    return this.#last;
  }

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }
}

/** A line of turns for each key, which is kept only while it has work. */
export class TurnsByKey<Key> {
  readonly #lines = new Map<Key, Turns>();

  over(key: Key): Promise<unknown> | undefined {
    return this.#lines.get(key)?.over;
  }

  take<Result>(key: Key, work: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(key) ?? new Turns();
    this.#lines.set(key, line);
    const result = line.take(work);
    const { over } = line;
    void over.then(() => line.over === over && this.#lines.delete(key));
    return result;
  }
}

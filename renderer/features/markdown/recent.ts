/** Keeps the values that were set last, up to a count. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;
  readonly #release: ((value: Value) => void) | undefined;

  constructor(most: number, release?: (value: Value) => void) {
    this.#most = most;
    this.#release = release;
  }

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  set(key: string, value: Value): Value {
    this.#values.delete(key);
    this.#values.set(key, value);
    for (const [oldKey, oldValue] of this.#values) {
      if (this.#values.size <= this.#most) break;
      this.#values.delete(oldKey);
      this.#release?.(oldValue);
    }
    return value;
  }
}

import type { Writable } from 'node:stream';

const LF = 0x0a;
const CR = 0x0d;

/**
 * Cuts bytes into lines at LF only: `readline` would also cut at U+2028 and U+2029, which JSON leaves
 * raw. A line is decoded once it is whole, so no chunk is scanned or copied twice.
 */
export class LineSplitter {
  #pieces: Buffer[] = [];
  readonly #onLine: (line: string) => void;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(LF); end !== -1; end = chunk.indexOf(LF, start)) {
      this.#finishLine(chunk.subarray(start, end));
      start = end + 1;
    }
    if (start < chunk.length) this.#pieces.push(chunk.subarray(start));
  }

  /** Hands over a last line that has no LF. */
  end(): void {
    if (this.#pieces.length > 0) this.#finishLine(Buffer.alloc(0));
  }

  #finishLine(last: Buffer): void {
    const bytes = this.#pieces.length > 0 ? Buffer.concat([...this.#pieces.splice(0), last]) : last;
    this.#onLine(bytes.toString('utf8', 0, bytes.length - (bytes.at(-1) === CR ? 1 : 0)));
  }
}

/** Writes records as JSON lines, in order. While the stream is full they wait here, not yet encoded. */
export class RecordWriter {
  #waiting: object[] = [];
  #ending = false;
  readonly #stream: Writable;

  constructor(stream: Writable) {
    this.#stream = stream;
    stream.on('drain', () => this.#flush());
  }

  write(record: object): void {
    if (this.#ending) return;
    this.#waiting.push(record);
    this.#flush();
  }

  /** Closes the stream behind the records that still wait. */
  end(): void {
    this.#ending = true;
    this.#flush();
  }

  #flush(): void {
    while (this.#stream.writable && !this.#stream.writableNeedDrain) {
      const record = this.#waiting.shift();
      if (record) this.#stream.write(`${JSON.stringify(record)}\n`);
      else if (this.#ending) this.#stream.end();
      else return;
    }
  }
}

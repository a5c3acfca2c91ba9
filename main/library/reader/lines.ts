import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from 'node:fs';

const CHUNK_BYTES = 256 * 1024;
const LINE_FEED = 0x0a;

/** Well above a message full of photos, and below the longest string that V8 can hold. */
const MAX_LINE_BYTES = 256 * 1024 * 1024;

export interface Line {
  offset: number;
  length: number;
  /** Where the line after it starts. */
  next: number;
  /** Empty when the line is longer than MAX_LINE_BYTES. */
  bytes: Buffer;
  /** False for a last line with no line feed, which its writer may not have finished. */
  ended: boolean;
}

export function withFile<Result>(path: string, read: (fd: number, stats: Stats) => Result): Result {
  // Without the second flag, opening a named pipe would wait for a writer.
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return read(fd, fstatSync(fd));
  } finally {
    closeSync(fd);
  }
}

export function readBytes(fd: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(fd, bytes, 0, length, offset));
}

/** Yields the lines between two byte offsets, holding no more than one of them at a time. */
export function* readLines(fd: number, from: number, to: number): Generator<Line> {
  let offset = from;
  let position = from;
  const lineUpTo = (end: number, chunk: Buffer, ended: boolean): Line => {
    const length = end - offset;
    const next = ended ? end + 1 : end;
    if (length > MAX_LINE_BYTES) return { offset, length, next, bytes: Buffer.alloc(0), ended };
    // Reading a long line again in one piece takes half the memory of joining its chunks.
    const bytes =
      offset >= position ? chunk.subarray(offset - position, end - position) : readBytes(fd, offset, length);
    return { offset, length, next, bytes, ended };
  };

  while (position < to) {
    const chunk = readBytes(fd, position, Math.min(CHUNK_BYTES, to - position));
    if (chunk.length === 0) break;
    for (let at = chunk.indexOf(LINE_FEED); at !== -1; at = chunk.indexOf(LINE_FEED, at + 1)) {
      yield lineUpTo(position + at, chunk, true);
      offset = position + at + 1;
    }
    position += chunk.length;
  }
  if (offset < position) yield lineUpTo(position, Buffer.alloc(0), false);
}

// Given text or bytes, atomically writes once and ignores how much was taken, so on a disk that is nearly
// full a cut file would replace a good one. Here Node does the writing, and fails instead.
import { writeFileSync as fill } from 'node:fs';
import { Readable } from 'node:stream';
import { writeFile, writeFileSync, type WriteOptions } from 'atomically';

type Content = string | Uint8Array;
type Options = Pick<WriteOptions, 'mode' | 'fsync' | 'fsyncWait' | 'timeout'>;

/** Replaces the file with all of the content, or fails and leaves it as it was. */
export function writeWhole(path: string, content: Content, options: Options = {}): Promise<void> {
  return writeFile(path, Readable.from([content]), options);
}

export function writeWholeSync(path: string, content: Content, options: Options = {}): void {
  writeFileSync(path, undefined, { ...options, tmpCreated: (draft) => fill(draft, content) });
}

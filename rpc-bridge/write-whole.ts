// Given text or bytes, atomically writes once and ignores how much was taken, so on a disk that is nearly
// full a cut file would replace a good one. Here Node does the writing, and fails instead.
import { randomUUID } from 'node:crypto';
import { writeFileSync as fill } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile, writeFileSync, type WriteOptions } from 'atomically';

type Content = string | Uint8Array;
type Options = Pick<WriteOptions, 'mode' | 'fsync' | 'fsyncWait' | 'timeout'>;

/** Named after its file, as atomically would have it, a draft can be longer than the 255 bytes that a name may have. */
const tmpCreate = (path: string): string => join(dirname(path), `.pinyon-${randomUUID()}.tmp`);

/** Replaces the file with all of the content, or fails and leaves it as it was. */
export function writeWhole(path: string, content: Content, options: Options = {}): Promise<void> {
  return writeFile(path, Readable.from([content]), { ...options, tmpCreate });
}

export function writeWholeSync(path: string, content: Content, options: Options = {}): void {
  writeFileSync(path, undefined, { ...options, tmpCreate, tmpCreated: (draft) => fill(draft, content) });
}

import { randomUUID } from 'node:crypto';
import { createWriteStream, renameSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { whenFree } from '../../storage/when-free';

/** Writes a file of any size piece by piece. It appears whole or not at all. */
export async function writePieces(target: string, pieces: Iterable<string>): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.${randomUUID()}.part`);
  try {
    await pipeline(pieces, createWriteStream(draft, { flush: true }));
    whenFree(() => renameSync(draft, target));
  } finally {
    await rm(draft, { force: true });
  }
}

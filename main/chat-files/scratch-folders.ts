import { hash } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { entriesOf } from '../common/disk';
import { dataPath } from '../shell/paths';

/** Tells ours from those of a Pinyon with another data folder. Short, since sockets are made inside. */
const prefix = (): string => `pinyon-${hash('sha256', dataPath()).slice(0, 8)}-`;

export function makeScratchFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), prefix()));
}

export function removeScratchFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

/** For before the first is made. True if a crash had left any. */
export async function clearScratchFolders(): Promise<boolean> {
  const ours = prefix();
  const left = (await entriesOf(tmpdir())).filter(({ name }) => name.startsWith(ours));
  await Promise.allSettled(left.map(({ name }) => removeScratchFolder(join(tmpdir(), name))));
  return left.length > 0;
}

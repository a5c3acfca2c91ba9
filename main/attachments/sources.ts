import fs from 'node:fs/promises';
import path from 'node:path';
import { LIMITS, MEGABYTE, refused, type Refused } from '../../preload/contract/attachment-limits';
import type { Source } from '../../preload/contract/converter';

const DOWNLOAD_MS = 30_000;

function refusalFor(error: unknown): Refused {
  const { code } = error as NodeJS.ErrnoException;
  return refused(code === 'ENOENT' || code === 'ENOTDIR' ? 'missing' : 'noAccess');
}

async function readStart(file: string): Promise<Source['bytes']> {
  await using handle = await fs.open(file);
  return (await handle.read(new Uint8Array(MEGABYTE / 16))).buffer;
}

/** Of a file over the limit only the start is read, which tells a video to point at from a picture to refuse. */
export async function sourceOnDisk(file: string): Promise<Source | Refused> {
  try {
    const stats = await fs.stat(file);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) return refused('noAccess');
    if (stats.size === 0) return refused('empty');
    const cut = stats.size > LIMITS.fileBytes;
    return { name: path.basename(file), bytes: await (cut ? readStart(file) : fs.readFile(file)), cut };
  } catch (error) {
    return refusalFor(error);
  }
}

export function sourceInMemory(name: string, bytes: Source['bytes']): Source | Refused {
  if (bytes.length > LIMITS.fileBytes) return refused('tooLarge');
  return bytes.length === 0 ? refused('empty') : { name, bytes };
}

/** A picture dragged out of a browser may come as its address alone. */
export async function sourceOnWeb(name: string, url: string): Promise<Source | Refused> {
  const { downloadPicked } = await import('../web/download');
  const got = await downloadPicked(url, { mostBytes: LIMITS.fileBytes, mostMs: DOWNLOAD_MS });
  if ('failure' in got) return refused(got.failure === 'tooLarge' ? 'tooLarge' : 'notDownloaded');
  return sourceInMemory(name, got.bytes);
}

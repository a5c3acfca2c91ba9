import type { Stats } from 'node:fs';
import { crc32 } from 'node:zlib';
import { readBytes } from './lines';

const SAMPLE_BYTES = 256;

/** How far a file has been read, with enough to tell whether it has only grown since. */
export interface Bookmark {
  offset: number;
  size: number;
  modified: number;
  checksum: number;
}

function checksumUpTo(fd: number, offset: number): number {
  const length = Math.min(SAMPLE_BYTES, offset);
  return crc32(readBytes(fd, offset - length, length), crc32(readBytes(fd, 0, length)));
}

export function placeBookmark(fd: number, stats: Stats, offset: number): Bookmark {
  return { offset, size: stats.size, modified: stats.mtimeMs, checksum: checksumUpTo(fd, offset) };
}

export function isUnchanged(bookmark: Bookmark, stats: Stats): boolean {
  return bookmark.size === stats.size && bookmark.modified === stats.mtimeMs;
}

/** False when the file was rewritten, as Pi does to an old format and an editor does to any. */
export function canReadOn(bookmark: Bookmark, fd: number, stats: Stats): boolean {
  if (isUnchanged(bookmark, stats)) return true;
  return stats.size > bookmark.size && checksumUpTo(fd, bookmark.offset) === bookmark.checksum;
}

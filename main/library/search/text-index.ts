import type { Stats } from 'node:fs';
import { type Cache, isCacheFault } from '../catalog/cache';
import { type Bookmark, canReadOn, placeBookmark } from '../reader/bookmark';
import { readLines, withFile } from '../reader/lines';
import { idOf, parseRecord } from '../reader/records';
import { lastId, passageId, titleId } from './passage-ids';
import { passagesOf } from './passages';
import { indexable } from '../../../preload/contract/words';

/** A long file is indexed in steps of this size, so that calls are answered in between. */
const STEP_BYTES = 192 * 1024;

interface Progress {
  bookmark: Bookmark;
  entries: number;
}

function add(cache: Cache, id: number, entry: string | null, text: string): void {
  cache.run('INSERT INTO passages (id, entry, text) VALUES (?, ?, ?)', BigInt(id), entry, text);
  cache.run('INSERT INTO words (rowid, text) VALUES (?, ?)', BigInt(id), indexable(text));
}

function remove(cache: Cache, first: number, last: number): void {
  for (const { id } of cache.all<{ id: number }>(
    'DELETE FROM passages WHERE id BETWEEN ? AND ? RETURNING id',
    first,
    last,
  )) {
    cache.run('DELETE FROM words WHERE rowid = ?', BigInt(id));
  }
}

export function indexName(cache: Cache, chat: number, name: string): void {
  remove(cache, titleId(chat), titleId(chat));
  if (name) add(cache, titleId(chat), null, name);
}

export function forgetText(cache: Cache, chat: number): void {
  remove(cache, titleId(chat) + 1, lastId(chat));
}

function readOn(cache: Cache, chat: number, earlier: Progress | null, fd: number, stats: Stats): void {
  const known = earlier && canReadOn(earlier.bookmark, fd, stats) ? earlier : null;
  if (!known) forgetText(cache, chat);
  const start = known?.bookmark.offset ?? 0;
  let offset = start;
  let entries = known?.entries ?? 0;
  let isDone = true;
  for (const line of readLines(fd, start, stats.size)) {
    if (line.offset - start > STEP_BYTES) {
      isDone = false;
      break;
    }
    const record = parseRecord(line.bytes);
    if (record || line.ended) offset = line.next;
    if (!record) continue;
    const { said, aside } = passagesOf(record);
    if (said) add(cache, passageId(chat, entries, false), idOf(record, line.offset), said);
    if (aside) add(cache, passageId(chat, entries, true), idOf(record, line.offset), aside);
    entries++;
  }
  const progress: Progress = { bookmark: placeBookmark(fd, stats, offset), entries };
  cache.run(
    'UPDATE chats SET progress = ?, indexed = ? WHERE id = ?',
    JSON.stringify(progress),
    Number(isDone),
    chat,
  );
}

/** Indexes some more of the newest chat that needs it. False when none does. */
export function indexMore(cache: Cache): boolean {
  const [chat] = cache.all<{ id: number; file: string; progress: string | null }>(
    'SELECT id, file, progress FROM chats WHERE NOT indexed ORDER BY modified DESC LIMIT 1',
  );
  if (!chat) return false;
  const earlier = JSON.parse(chat.progress ?? 'null') as Progress | null;
  try {
    withFile(chat.file, (fd, stats) => readOn(cache, chat.id, earlier, fd, stats));
  } catch (error) {
    if (isCacheFault(error)) throw error;
    // A file that has gone or may not be read holds nothing to find, and must not hold up the others.
    cache.run('UPDATE chats SET progress = NULL, indexed = 1 WHERE id = ?', chat.id);
  }
  return true;
}

/** Noted in a spare field of the file's header, so that a purge outlasts a quit. */
export function notePurgeNeeded(cache: Cache): void {
  cache.run('PRAGMA application_id = 1');
}

export function needsPurge(cache: Cache): boolean {
  return cache.all<{ application_id: number }>('PRAGMA application_id')[0]?.application_id === 1;
}

/** FTS5 only marks a deleted chat's words as gone, until it next merges. This merges some more. */
export function purgeMore(cache: Cache): void {
  const changes = (): number =>
    cache.all<{ count: number }>('SELECT total_changes() AS count')[0]?.count ?? 0;
  const before = changes();
  cache.run("INSERT INTO words (words, rank) VALUES ('merge', -200)");
  if (changes() - before > 1) return;
  cache.run('PRAGMA application_id = 0');
  // The log holds the pages as they were.
  cache.all('PRAGMA wal_checkpoint(TRUNCATE)');
}

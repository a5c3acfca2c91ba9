import { statSync } from 'node:fs';
import { isUnchanged } from '../reader/bookmark';
import { withFile } from '../reader/lines';
import { forgetText, indexName } from '../search/text-index';
import type { Cache } from './cache';
import { NOTHING_KNOWN, summarise, type Summary } from './summary';

export interface ChatRow {
  id: number;
  file: string;
  title: string;
  cwd: string;
  modified: number;
  readable: number;
}

export const CHAT_COLUMNS = 'id, file, title, cwd, modified, readable';

function look(file: string, earlier: Summary | undefined): Summary | undefined {
  let stats;
  try {
    stats = statSync(file);
    if (!stats.isFile() || stats.size === 0) return undefined;
    if (earlier && isUnchanged(earlier.bookmark, stats)) return earlier;
    return withFile(file, (fd, opened) => summarise(fd, opened, earlier));
  } catch {
    if (!stats) return undefined;
    // It is there but may not be read. This bookmark matches no file, so it is tried again.
    const bookmark = { offset: 0, size: -1, modified: 0, checksum: 0 };
    return { ...NOTHING_KNOWN, bookmark, active: stats.mtimeMs };
  }
}

/** Brings a file's row up to date with the disk, and says whether that changed it. */
export function refreshRow(cache: Cache, file: string, isWanted: boolean): boolean {
  const [row] = cache.all<{ id: number; summary: string }>(
    'SELECT id, summary FROM chats WHERE file = ?',
    file,
  );
  const earlier = row && (JSON.parse(row.summary) as Summary);
  const summary = isWanted ? look(file, earlier) : undefined;
  if (summary === earlier) return false;
  if (summary) {
    const [saved] = cache.all<{ id: number }>(
      `INSERT INTO chats (file, title, cwd, parent, modified, readable, summary, indexed)
       VALUES (?, ?, ?, ?, ?, ?, ?, 0)
       ON CONFLICT (file) DO UPDATE SET (title, cwd, parent, modified, readable, summary, indexed) =
         (excluded.title, excluded.cwd, excluded.parent, excluded.modified, excluded.readable, excluded.summary, 0)
       RETURNING id`,
      file,
      summary.name || summary.question || summary.command,
      summary.cwd,
      summary.parent,
      summary.active,
      Number(summary.isSession),
      JSON.stringify(summary),
    );
    if (saved && summary.name !== (earlier?.name ?? '')) indexName(cache, saved.id, summary.name);
  } else if (row) {
    indexName(cache, row.id, '');
    forgetText(cache, row.id);
    cache.run('DELETE FROM chats WHERE id = ?', row.id);
  }
  return true;
}

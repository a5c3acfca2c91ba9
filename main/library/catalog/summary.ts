import type { Stats } from 'node:fs';
import { stringOf } from '../../../preload/contract/fields';
import { type Bookmark, canReadOn, placeBookmark } from '../reader/bookmark';
import { kindOf, textOf } from '../reader/entry-body';
import { type Line, readLines } from '../reader/lines';
import { parseRecord, timeOf } from '../reader/records';
import { nameFrom, titleFrom, titleFromCommand } from '../reader/title';

const NAME_MARK = Buffer.from('"session_info"');
const MESSAGE_MARK = Buffer.from('"role"');

/** What the list shows of a file. */
export interface Summary {
  bookmark: Bookmark;
  isSession: boolean;
  name: string;
  question: string;
  command: string;
  cwd: string;
  /** The session that this one was forked from. */
  parent: string;
  /** The time of the last message, which unlike the file's own survives a rename or a move to a new computer. */
  active: number;
}

export const NOTHING_KNOWN = {
  isSession: false,
  name: '',
  question: '',
  command: '',
  cwd: '',
  parent: '',
  active: 0,
};

/** Parses only the few lines that matter, which is several times quicker than reading the session. */
export function summarise(fd: number, stats: Stats, earlier?: Summary): Summary {
  const known = earlier && canReadOn(earlier.bookmark, fd, stats) ? earlier : undefined;
  const summary = { ...NOTHING_KNOWN, ...known };
  let offset = known?.bookmark.offset ?? 0;
  let lastMessages: Line[] = [];

  for (const line of readLines(fd, offset, stats.size)) {
    if (line.ended) offset = line.next;
    // Two are kept, in case the last is torn.
    if (line.bytes.includes(MESSAGE_MARK)) lastMessages = [...lastMessages.slice(-1), line];
    const record = !summary.question || line.bytes.includes(NAME_MARK) ? parseRecord(line.bytes) : undefined;
    if (!record) continue;
    if (record.type === 'session') {
      summary.cwd ||= stringOf(record.cwd);
      summary.parent ||= stringOf(record.parentSession);
      summary.active ||= timeOf(record);
    }
    if (record.type === 'session' || kindOf(record) !== 'hidden') summary.isSession = true;
    if (record.type === 'session_info') summary.name = nameFrom(record.name);
    if (kindOf(record) === 'command') summary.command ||= titleFromCommand(record);
    if (kindOf(record) === 'user') summary.question ||= titleFrom(textOf(record));
  }

  for (const { bytes } of lastMessages) {
    summary.active = Math.max(summary.active, timeOf(parseRecord(bytes) ?? {}));
  }
  return { ...summary, active: summary.active || stats.mtimeMs, bookmark: placeBookmark(fd, stats, offset) };
}

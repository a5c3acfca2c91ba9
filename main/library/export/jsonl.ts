import { randomUUID } from 'node:crypto';
import { type Fields, fieldsOf, numberOf } from '../../../preload/contract/fields';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { CURRENT_FORMAT, type Session } from '../reader/session';
import { nameFrom } from '../reader/title';

const line = (record: Fields): string => `${JSON.stringify(record)}\n`;

export function newHeader(cwd: string): { id: string; timestamp: string } & Fields {
  return {
    type: 'session',
    version: CURRENT_FORMAT,
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    cwd,
  };
}

/** The entry in today's format, hung where the reader shows it. */
function soundRecord(session: Session, { id, parentId }: OutlineEntry): Fields {
  const record = session.record(id);
  if (!record) throw new Error('The chat changed while it was being copied');
  const { firstKeptEntryIndex, ...sound }: Fields = { ...record, id, parentId };
  const keptFrom = numberOf(firstKeptEntryIndex);
  // Format 1 counts the header as entry 0.
  if (keptFrom !== undefined) sound.firstKeptEntryId = session.entries[keptFrom - 1]?.id ?? id;
  const message = fieldsOf(record.message);
  if (message.role === 'hookMessage') sound.message = { ...message, role: 'custom' };
  return sound;
}

/** A session file that Pi opens as it is. */
export function* sessionLines(
  session: Session,
  header: Fields,
  entries: OutlineEntry[],
  name: string,
  addedFields?: Fields,
): Generator<string> {
  yield line(header);
  let writtenName = '';
  for (const entry of entries) {
    const record = soundRecord(session, entry);
    if (record.type === 'session_info') writtenName = nameFrom(record.name);
    yield line({ ...record, ...addedFields });
  }
  if (!name || name === writtenName) return;
  const parentId = entries.at(-1)?.id ?? null;
  yield line({ type: 'session_info', id: randomUUID(), parentId, timestamp: new Date().toISOString(), name });
}

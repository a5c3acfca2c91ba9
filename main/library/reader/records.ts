import { type Fields, fieldsOf, isFields, numberOf, stringOf } from '../../../preload/contract/fields';
import type { Line } from './lines';

// Unlike Buffer's own decoding, this drops a byte order mark.
const decoder = new TextDecoder();

export function parseRecord(bytes: Uint8Array): Fields | undefined {
  try {
    const record: unknown = JSON.parse(decoder.decode(bytes));
    if (!isFields(record) || typeof record.type !== 'string') return undefined;
    return record.type === 'message' && !isFields(record.message) ? undefined : record;
  } catch {
    return undefined;
  }
}

export function isBlank({ bytes, length }: Line): boolean {
  return bytes.length === length && decoder.decode(bytes).trim() === '';
}

/** Format 1 has no ids, so there an entry goes by its place in the file. */
export function idOf(record: Fields, offset: number): string {
  return stringOf(record.id) || `at-${offset}`;
}

const LATEST_TIME = Date.UTC(9999, 0);

/** 0 where there is none, or none that a date can show. */
export function timeOf(record: Fields): number {
  const time = numberOf(fieldsOf(record.message).timestamp) ?? Date.parse(stringOf(record.timestamp));
  return time > 0 && time < LATEST_TIME ? time : 0;
}

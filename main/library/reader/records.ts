import type { Line } from './lines';

/** A JSON object from a session file. Any field may be missing or of another type than Pi documents. */
export type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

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

import { contentOf } from '../../../preload/contract/body-of';
import { type Fields, fieldsOf, stringOf } from '../../../preload/contract/fields';
import type { EntryKind } from '../../../preload/contract/transcript';

const KIND_BY_ROLE = new Map<unknown, EntryKind>([
  ['user', 'user'],
  ['assistant', 'assistant'],
  ['toolResult', 'tool-result'],
  ['bashExecution', 'command'],
  ['custom', 'extension'],
  // The name of `custom` in formats 1 and 2.
  ['hookMessage', 'extension'],
  ['compactionSummary', 'compaction'],
  ['branchSummary', 'branch-summary'],
]);

const KIND_BY_TYPE = new Map<unknown, EntryKind>([
  ['custom_message', 'extension'],
  ['compaction', 'compaction'],
  ['branch_summary', 'branch-summary'],
]);

const UNSEEN_TYPES = new Set<unknown>([
  'model_change',
  'thinking_level_change',
  'usage',
  'context_edit',
  'custom',
  'label',
  'session_info',
]);

export function isKnown(record: Fields): boolean {
  if (record.type !== 'message') return KIND_BY_TYPE.has(record.type) || UNSEEN_TYPES.has(record.type);
  const { role } = payloadOf(record);
  return role === 'system' || KIND_BY_ROLE.has(role);
}

/** The fields that hold what an entry says: its message, or else the entry itself. */
export function payloadOf(record: Fields): Fields {
  return record.type === 'message' ? fieldsOf(record.message) : record;
}

export function kindOf(record: Fields): EntryKind {
  const payload = payloadOf(record);
  const kind = record.type === 'message' ? KIND_BY_ROLE.get(payload.role) : KIND_BY_TYPE.get(record.type);
  return kind === 'extension' && !payload.display ? 'hidden' : (kind ?? 'hidden');
}

export function blocksOf(record: Fields): Fields[] {
  return contentOf(payloadOf(record));
}

export function textOf(record: Fields): string {
  let text = '';
  for (const block of blocksOf(record)) {
    if (block.type === 'text') text += (text && '\n\n') + stringOf(block.text);
  }
  return text;
}

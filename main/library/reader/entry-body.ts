import type { Body, EntryKind, Part } from '../../../preload/contract/transcript';
import { type Fields, fieldsOf, numberOf, stringOf } from './records';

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
  const { content, summary, output } = payloadOf(record);
  if (Array.isArray(content)) return content.map(fieldsOf);
  const text = stringOf(content ?? summary ?? output);
  return text ? [{ type: 'text', text }] : [];
}

export function textOf(record: Fields): string {
  let text = '';
  for (const block of blocksOf(record)) {
    if (block.type === 'text') text += (text && '\n\n') + stringOf(block.text);
  }
  return text;
}

type PictureAddress = (block: Fields, position: number) => string;

function partsOf(block: Fields, position: number, addressOf: PictureAddress): Part[] {
  switch (block.type) {
    case 'text':
      return [{ type: 'text', text: stringOf(block.text) }];
    case 'thinking':
      return [{ type: 'thinking', text: stringOf(block.thinking) }];
    case 'image':
      return [{ type: 'picture', url: addressOf(block, position) }];
    case 'toolCall':
      return [
        {
          type: 'call',
          id: stringOf(block.id),
          name: stringOf(block.name),
          input: fieldsOf(block.arguments),
        },
      ];
    default:
      return [];
  }
}

export function bodyOf(record: Fields, addressOf: PictureAddress): Body {
  const payload = payloadOf(record);
  const body: Body = { parts: blocksOf(record).flatMap((block, at) => partsOf(block, at, addressOf)) };
  if (payload.errorMessage) body.error = stringOf(payload.errorMessage);
  if (payload.details !== undefined) body.details = payload.details;
  if (payload.nestedCalls) body.nestedCalls = payload.nestedCalls;
  if (payload.customType) body.customType = stringOf(payload.customType);
  if (payload.role === 'bashExecution') {
    body.command = {
      text: stringOf(payload.command),
      exitCode: numberOf(payload.exitCode),
      cancelled: payload.cancelled === true,
    };
  }
  return body;
}

import { endingOf } from '../../../preload/contract/body-of';
import { type Fields, fieldsOf, numberOf, stringOf } from '../../../preload/contract/fields';
import { gistOf } from '../../../preload/contract/message-blocks';
import type { ModelRef, OutlineEntry } from '../../../preload/contract/transcript';
import { FILES_MARKER } from '../../../rpc-bridge/protocol/recording';
import { blocksOf, kindOf, payloadOf, textOf } from './entry-body';
import { timeOf } from './records';
import { startOf } from './title';

const PREVIEW_LENGTH = 160;

function modelOf(provider: unknown, id: unknown): ModelRef | undefined {
  return typeof provider === 'string' && typeof id === 'string' ? { provider, id } : undefined;
}

export function tokensIn(usage: Fields): number {
  const parts = [usage.input, usage.output, usage.cacheRead, usage.cacheWrite];
  return numberOf(usage.totalTokens) || parts.reduce<number>((sum, n) => sum + (numberOf(n) ?? 0), 0);
}

function addAnswer(entry: OutlineEntry, message: Fields): void {
  const ending = endingOf(message);
  if (ending) entry.ending = ending;
  entry.model = modelOf(message.provider, message.model);
  const tokens = tokensIn(fieldsOf(message.usage));
  if (tokens) entry.tokens = tokens;
}

function addSetting(entry: OutlineEntry, record: Fields): void {
  if (record.type === 'model_change') entry.model = modelOf(record.provider, record.modelId);
  if (record.type === 'thinking_level_change') entry.thinkingLevel = stringOf(record.thinkingLevel);
  if (record.type === 'context_edit' && record.replacement === null) entry.drops = stringOf(record.targetId);
  if (record.type === 'custom' && record.customType === FILES_MARKER) entry.marksFiles = true;
  if (record.type === 'label') {
    entry.label = { targetId: stringOf(record.targetId), text: stringOf(record.label) || null };
  }
}

function addBlock(entry: OutlineEntry, block: Fields): void {
  if (block.type === 'thinking' && stringOf(block.thinking).trim()) entry.thinks = true;
  if (block.type === 'image') entry.pictures = (entry.pictures ?? 0) + 1;
  if (block.type === 'toolCall') {
    const call = { id: stringOf(block.id), name: stringOf(block.name) };
    const path = stringOf(fieldsOf(block.arguments).path);
    (entry.calls ??= []).push(path ? { ...call, path } : call);
  }
}

export function outlineOf(record: Fields, id: string, parentId: string | null): OutlineEntry {
  const kind = kindOf(record);
  const payload = payloadOf(record);
  const entry: OutlineEntry = { id, parentId, kind, time: timeOf(record), length: 0 };
  const cost = numberOf(fieldsOf(fieldsOf(payload.usage).cost).total);
  if (cost) entry.cost = cost;
  if (kind === 'hidden') {
    addSetting(entry, record);
    return entry;
  }

  for (const block of blocksOf(record)) addBlock(entry, block);
  const text = kind === 'user' ? gistOf(textOf(record)) : textOf(record);
  entry.length = text.trim().length;
  if (kind === 'assistant') addAnswer(entry, payload);
  if (kind === 'tool-result') {
    entry.callId = stringOf(payload.toolCallId);
    if (payload.isError) entry.ending = 'error';
  } else if (kind === 'command') {
    entry.preview = startOf(stringOf(payload.command), PREVIEW_LENGTH);
  } else if (entry.length > 0 && !entry.calls) {
    entry.preview = startOf(text, PREVIEW_LENGTH);
  }
  return entry;
}

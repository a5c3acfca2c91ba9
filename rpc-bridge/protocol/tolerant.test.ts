import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommandData } from './commands';
import { SessionEntry } from './entries';
import { PiEvent } from './events';
import { Message } from './messages';

const link = { id: 'b', parentId: 'a', timestamp: '2027-01-01T00:00:00Z' };

test('unknown fields and blocks stay inside a known record', () => {
  const audio = { type: 'audio', data: 'AAAA' };
  const text = { type: 'text', text: 'Hi', citations: [1] };
  const message = { role: 'assistant', content: [audio, text], stopReason: 'paused', mood: 'calm' };
  expect(PiEvent.parse({ type: 'message_end', message, lane: 2 })).toMatchObject({
    type: 'message_end',
    lane: 2,
    message: {
      role: 'assistant',
      mood: 'calm',
      content: [{ type: 'unknown', record: audio }, text],
      stopReason: 'stop',
      usage: { input: 0, cost: { total: 0 } },
    },
  });
});

test('an unknown role or entry keeps its place in the tree', () => {
  const message = { role: 'critic', verdict: 'fine' };
  expect(SessionEntry.parse({ type: 'message', ...link, message })).toEqual({
    type: 'message',
    ...link,
    message: { role: 'unknown', record: message },
  });
  const record = { type: 'bookmark', ...link, page: 3 };
  expect(SessionEntry.parse(record)).toEqual({ type: 'unknown', ...link, record });
  expect(SessionEntry.safeParse({ type: 'bookmark' }).success).toBe(false);
});

test('unknown choices cost no record', () => {
  expect(PiEvent.parse({ type: 'compaction_start', reason: 'idle' }).type).toBe('compaction_start');
  expect(parseCommandData('get_available_thinking_levels', { levels: ['off', 'ultra', 'high'] })).toEqual({
    levels: ['off', 'high'],
  });
});

test('a question with missing or odd parts can still be shown and answered', () => {
  const request = { type: 'extension_ui_request', id: '1', title: 'Sure?' };
  expect(PiEvent.parse({ ...request, method: 'confirm' })).toMatchObject({ ...request, message: '' });
  expect(PiEvent.parse({ ...request, method: 'select', options: [1, 'two'] })).toMatchObject({
    options: ['1', 'two'],
  });
});

test('any JSON is an event and a message, and reading it again changes nothing', () => {
  const tagged = fc.record({
    type: fc.constantFrom('message_end', 'message_update', 'tool_execution_end', 'entry_appended', 'new'),
    role: fc.constantFrom('user', 'assistant', 'custom', 'new'),
    content: fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue())),
    message: fc.jsonValue(),
    assistantMessageEvent: fc.jsonValue(),
  });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), tagged), (value) => {
      for (const schema of [PiEvent, Message]) {
        const once = schema.parse(value);
        expect(schema.parse(once)).toEqual(once);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

import { Writable } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { joinDeltas } from './joined-deltas';

afterEach(() => vi.useRealTimers());

test('deltas are joined, the first is not held, and nothing overtakes them', () => {
  vi.useFakeTimers();
  const seen = [];
  const output = new Writable({
    write(line, _encoding, done) {
      const record = JSON.parse(String(line));
      seen.push(record.assistantMessageEvent?.delta ?? record.type);
      done();
    },
  });
  joinDeltas(output);
  const send = (record) => output.write(`${JSON.stringify(record)}\n`, () => {});
  const say = (delta, contentIndex = 0) =>
    send({ type: 'message_update', assistantMessageEvent: { type: 'text_delta', contentIndex, delta } });

  for (const delta of ['a', 'b', '\ud83d', '\ude00']) say(delta);
  expect(seen).toEqual(['a']);
  vi.runAllTimers();
  expect(seen).toEqual(['a', 'b😀']);

  say('c');
  say('d');
  say('e', 1);
  send({ type: 'message_end' });
  expect(seen.slice(2)).toEqual(['c', 'd', 'e', 'message_end']);
});

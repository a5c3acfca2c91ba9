import fc from 'fast-check';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { applyChange, type ChatChange, type ChatState } from '../../preload/contract/chat-state';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import { ChangeFeed } from './change-feed';
import { changeFor } from './run-events';

const streaming = { role: 'assistant', time: 1, parts: [] };
const start = { id: 'chat', activity: { kind: 'answering' }, revision: 0, streaming } as unknown as ChatState;
const update = (assistantMessageEvent: object) =>
  ({ type: 'message_update', assistantMessageEvent }) as PiEvent;

test('however the changes are batched, the page ends with the text that Pi sent', () => {
  const block = fc.record({ kind: fc.constantFrom('text', 'thinking'), deltas: fc.array(fc.string()) });
  fc.assert(
    fc.property(fc.array(block), fc.infiniteStream(fc.boolean()), (blocks, flushes) => {
      let [main, page] = [start, start];
      const feed = new ChangeFeed((_, changes: ChatChange[]) => (page = changes.reduce(applyChange, page)));
      const events = blocks.flatMap(({ kind, deltas }, contentIndex) => [
        update({ type: `${kind}_start`, contentIndex }),
        ...deltas.map((delta) => update({ type: `${kind}_delta`, contentIndex, delta })),
        { type: 'turn_end' } as PiEvent,
      ]);
      for (const event of events) {
        const change = changeFor(main, event, 0)!;
        main = applyChange(main, change);
        feed.push('chat', change);
        if (flushes.next().value) feed.flush();
      }
      feed.flush();
      expect(page).toEqual(main);
      expect(page.streaming?.parts).toEqual(
        blocks.map(({ kind, deltas }) => ({ type: kind, text: deltas.join('') })),
      );
    }),
    { seed: 1 },
  );
});

test('the first words of an answer do not wait for the next frame, but those after them do', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const sent = [];
  const feed = new ChangeFeed((_, changes) => sent.push(...changes.map((change) => change.text ?? 'set')));
  feed.push('chat', changeFor(start, update({ type: 'text_start', contentIndex: 0 }), 0)!);
  feed.flush();
  for (const text of ['first', 'second']) {
    feed.push('chat', { type: 'append', part: 0, text });
    await setImmediate();
  }
  expect(sent).toEqual(['set', 'first']);
});

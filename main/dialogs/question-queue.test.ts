import { setImmediate as settled } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QuestionQueue } from './question-queue';

const step = fc.record({
  act: fc.constantFrom('ask', 'ask', 'answer', 'later', 'resume', 'show', 'withdraw', 'stop'),
  chat: fc.constantFrom('a', 'b'),
  waits: fc.boolean(),
});

test('whatever happens, one dialog shows at a time, in order, and each question ends exactly once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
      let visible = 'a';
      const onScreen = new Set<{ id: string; reply: (reply: object) => void }>();
      const endings = new Map<string, number>();
      const end = (id) => endings.set(id, endings.get(id) + 1);
      const queue = new QuestionQueue({
        visibleChat: () => visible,
        typingPause: () => Promise.resolve(),
        changed() {},
        present(_, { id }, signal) {
          const { promise, resolve } = Promise.withResolvers();
          const dialog = { id, reply: (reply) => onScreen.delete(dialog) && resolve(reply) };
          signal.addEventListener('abort', () => dialog.reply({ kind: 'cancelled' }));
          onScreen.add(dialog);
          return promise;
        },
      });

      for (const [index, { act, chat, waits }] of steps.entries()) {
        const id = String(index);
        const [first] = queue.waitingIn(chat);
        if (act === 'ask') endings.set(id, 0);
        if (act === 'ask') queue.ask(chat, { id }, () => end(id));
        if (act === 'answer') [...onScreen][0]?.reply({ kind: 'confirmed', yes: true });
        if (act === 'later') [...onScreen][0]?.reply({ kind: 'later' });
        if (act === 'resume') queue.resume(chat);
        if (act === 'stop') queue.cancel(chat);
        if (act === 'withdraw' && first && end(first.id)) queue.withdraw(first.id);
        if (act === 'show') visible = chat;
        queue.update();
        if (!waits) continue;
        await settled();
        const due = queue.isParked(visible) ? [] : queue.waitingIn(visible).slice(0, 1);
        expect([...onScreen].map((dialog) => dialog.id)).toEqual(due.map((question) => question.id));
      }
      queue.cancel('a');
      queue.cancel('b');
      await settled();
      expect([...endings.values()].filter((count) => count !== 1)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { latestLeafUnder, pathTo } from '../../../preload/contract/path';
import { followRows, rowsOf } from './rows';

const chain = (shapes: Partial<OutlineEntry>[]): OutlineEntry[] =>
  shapes.map((shape, index) => ({
    id: `e${index}`,
    parentId: index === 0 ? null : `e${index - 1}`,
    kind: 'assistant',
    time: index,
    length: 0,
    ...shape,
  }));

const question = { kind: 'user', length: 5 } as const;
const answer = { length: 5 };
const failed = { ending: 'error' } as const;
const calls = (id: string) => ({ calls: [{ id, name: 'read' }] });
const result = (callId: string) => ({ kind: 'tool-result', callId }) as const;
const kinds = (shapes: Partial<OutlineEntry>[], busy = false) =>
  rowsOf(chain(shapes), busy).map(({ kind }) => kind);

test('calls without words between them form one row, each with its result', () => {
  const rows = rowsOf(chain([question, calls('a'), result('a'), calls('b'), result('b'), answer]), false);
  expect(rows).toMatchObject([
    { kind: 'question' },
    {
      kind: 'activity',
      steps: [
        { callId: 'a', result: { id: 'e2' } },
        { callId: 'b', result: { id: 'e4' } },
      ],
    },
    { kind: 'answer', closesTurn: true },
  ]);
});

test('only a failure that stood is shown', () => {
  expect(kinds([question, failed, failed, answer])).toEqual(['question', 'answer']);
  expect(kinds([question, failed, failed])).toEqual(['question', 'failure']);
  expect(kinds([question, failed], true)).toEqual(['question']);
  expect(kinds([question, failed, question], true)).toEqual(['question', 'failure', 'question']);
});

test('every question is a row and no two rows share a key, even when times repeat', () => {
  const shape = fc.constantFrom(question, answer, failed, calls('a'), result('a'), {
    kind: 'hidden',
  } as const);
  const timed = fc.tuple(shape, fc.nat(2)).map(([one, time]) => ({ ...one, time }));
  fc.assert(
    fc.property(fc.array(timed, { maxLength: 60 }), fc.boolean(), (shapes, busy) => {
      const path = chain(shapes);
      const rows = rowsOf(path, busy);
      expect(new Set(rows.map(({ key }) => key)).size).toBe(rows.length);
      const shown = rows.flatMap((row) => (row.kind === 'question' ? [row.entry] : []));
      expect(shown).toEqual(path.filter(({ kind }) => kind === 'user'));
    }),
    { seed: 1 },
  );
});

test('rows that follow a chat as it grows and changes branch are those of each path read afresh', () => {
  const turns = [
    [question],
    [answer],
    [failed],
    [calls('a'), result('a')],
    [{ kind: 'compaction' } as const],
  ];
  const step = fc.record({
    shapes: fc.constantFrom(...turns),
    back: fc.oneof({ arbitrary: fc.constant(0), weight: 4 }, fc.nat(6)),
    time: fc.nat(3),
    live: fc.constantFrom([], [question], [answer]),
    busy: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const follow = followRows();
      let path: OutlineEntry[] = [];
      for (const [index, { shapes, back, time, live, busy }] of steps.entries()) {
        const added = chain(shapes).map((entry) => ({ ...entry, id: `${index}${entry.id}`, time }));
        path = [...path.slice(0, Math.max(0, path.length - back)), ...added];
        expect(follow(path, chain(live), busy)).toEqual(rowsOf([...path, ...chain(live)], busy));
      }
    }),
    { seed: 1 },
  );
});

test('a path leaves other branches out, and an entry leads to its latest leaf', () => {
  const entries = chain([{}, {}, {}, { parentId: 'e0' }, { parentId: 'e1' }, { parentId: 'e3' }]);
  expect(pathTo(entries).map(({ id }) => id)).toEqual(['e0', 'e3', 'e5']);
  expect(pathTo(entries, 'e2').map(({ id }) => id)).toEqual(['e0', 'e1', 'e2']);
  expect(latestLeafUnder(entries, 'e1')).toBe('e4');
});

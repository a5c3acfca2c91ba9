import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathTo } from '../../../../preload/contract/path';
import { currentPath } from '../../../app/growing';
import { askingTurn, compareBranches, latestTip, siblingsOf } from './branches';
import { matchTurns } from './matches';
import { buildTurns, standsAt, turnsOf } from './turns';

/** Each entry follows the one before unless it names its parent. */
function outline(...rows) {
  return rows.map(([id, kind, fields], index) => ({
    id,
    kind,
    parentId: rows[index - 1]?.[0] ?? null,
    time: index,
    length: 1,
    preview: id,
    ...fields,
  }));
}
const shape = ({ turns }) => turns.map(({ id, kind, parent }) => `${parent?.id ?? ''}>${id}:${kind}`);

test('a turn gathers its steps, cost and the files that were really written', () => {
  const calls = [
    { id: '1', name: 'write', path: 'a.md' },
    { id: '2', name: 'edit', path: 'b.md' },
    { id: '3', name: 'read', path: 'c.md' },
  ];
  const tree = buildTurns(
    outline(
      ['q', 'user', { pictures: 2 }],
      ['work', 'assistant', { calls, cost: 0.25 }],
      ['r1', 'tool-result', { callId: '1' }],
      ['r2', 'tool-result', { callId: '2', ending: 'error' }],
      ['r3', 'tool-result', { callId: '3' }],
      ['done', 'assistant', { cost: 0.5 }],
    ),
  );
  expect(tree.turns).toHaveLength(1);
  expect(tree.current).toMatchObject({
    answer: 'done',
    steps: 3,
    files: ['a.md'],
    cost: 0.75,
    pictures: 2,
    failed: false,
  });
  expect(matchTurns(tree, 'A.MD', [], ['errors', 'pictures'])).toHaveLength(1);
  expect(matchTurns(tree, 'deep in a result', ['r3'], [])).toHaveLength(1);
  expect(matchTurns(tree, '', [], ['labelled'])).toEqual([]);
});

test('labels, saved positions and retried attempts are neither turns nor forks', () => {
  const tree = buildTurns(
    outline(
      ['q1', 'user'],
      ['failed', 'assistant', { ending: 'error' }],
      ['drop', 'hidden', { drops: 'failed' }],
      ['a1', 'assistant'],
      ['edit', 'hidden'],
      ['q2', 'user'],
      ['l1', 'hidden', { label: { targetId: 'a1', text: 'Good' } }],
      ['l2', 'hidden', { label: { targetId: 'q2', text: 'Gone' } }],
      ['l3', 'hidden', { label: { targetId: 'q2', text: null } }],
      ['pin', 'hidden', { parentId: 'a1' }],
    ),
  );
  expect(shape(tree)).toEqual(['>q1:question', 'q1>q2:question']);
  expect(tree.current).toMatchObject({
    id: 'q1',
    failed: false,
    endId: 'edit',
    label: { targetId: 'a1', text: 'Good' },
  });
  expect(tree.turns[1].label).toBeUndefined();
  expect(standsAt(tree, tree.current)).toBe(true);
});

test('a fork or a compaction inside an answer splits its turn there', () => {
  const tree = buildTurns(
    outline(
      ['q1', 'user'],
      ['step', 'assistant'],
      ['rest', 'assistant'],
      ['short', 'compaction'],
      ['more', 'assistant'],
      ['q2', 'user', { parentId: 'step' }],
    ),
  );
  expect(shape(tree)).toEqual([
    '>q1:question',
    'q1>rest:answer',
    'rest>short:compaction',
    'short>more:answer',
    'q1>q2:question',
  ]);
  expect(askingTurn(tree.turnOf.get('more')).id).toBe('q1');
});

test('several roots are siblings, other chats are not, and branches compare from where they part', () => {
  const tree = buildTurns(
    outline(
      ['q1', 'user'],
      ['q2', 'user'],
      ['q3', 'user', { parentId: 'q1', cost: 1 }],
      ['again', 'user', { parentId: null, preview: 'q1' }],
      ['q4', 'user', { parentId: 'q2' }],
    ),
    [{ file: 'f', title: 'Copy', relation: 'copy', splitId: 'q1', ownTurns: 0, ownQuestion: '' }],
  );
  const turn = (id) => tree.turnOf.get(id);
  expect(siblingsOf(tree, turn('again')).map(({ attempt }) => attempt)).toEqual([1, 2]);
  expect(siblingsOf(tree, turn('q2')).map(({ id }) => id)).toEqual(['q2', 'q3']);
  expect(turn('chat:f').parent.id).toBe('q1');
  expect(latestTip(tree, turn('q1')).id).toBe('q4');
  const { shared, sides } = compareBranches(turn('q4'), turn('q3'));
  expect([shared.id, ...sides.map(({ turns, cost }) => [turns.length, cost])]).toEqual([
    'q1',
    [2, 0],
    [1, 1],
  ]);
});

const anyId = fc.nat(24).map((at) => `e${at}`);
const anyRow = fc.record({
  kindAndFields: fc.oneof(
    {
      weight: 10,
      arbitrary: fc.constantFrom(
        ['user', { preview: 'Same', pictures: 1 }],
        ['assistant', { cost: 0.1 }],
        ['assistant', { ending: 'error' }],
        ['assistant', { calls: [{ id: 'call', name: 'write', path: 'a.md' }] }],
        ['tool-result', { callId: 'call' }],
        ['hidden', {}],
        ['command', {}],
        ['compaction', {}],
      ),
    },
    { weight: 1, arbitrary: anyId.map((drops) => ['hidden', { drops }]) },
    {
      weight: 1,
      arbitrary: fc
        .record({ targetId: anyId, text: fc.constantFrom('Good', null) })
        .map((label) => ['hidden', { label }]),
    },
  ),
  back: fc.option(fc.nat(6), { freq: 2, nil: 0 }),
  isRead: fc.boolean(),
});

test('turns and path that grow with the outline are those made from scratch', () => {
  const flat = (tree) => ({
    ...tree,
    turns: tree.turns.map((turn) => ({
      ...turn,
      parent: turn.parent?.id,
      children: turn.children.map(({ id }) => id),
    })),
    roots: tree.roots.map(({ id }) => id),
    turnOf: [...tree.turnOf].map(([entryId, { id }]) => [entryId, id]),
    current: tree.current?.id,
    path: [...tree.path].map(({ id }) => id),
  });
  fc.assert(
    fc.property(fc.array(anyRow, { maxLength: 25, size: 'max' }), (rows) => {
      const entries = outline(
        ...rows.map(({ kindAndFields: [kind, fields], back }, at) => [
          `e${at}`,
          kind,
          { ...fields, parentId: at > back ? `e${at - 1 - back}` : null },
        ]),
      );
      for (const [at, { isRead }] of rows.entries()) {
        if (!isRead) continue;
        const soFar = entries.slice(0, at + 1);
        expect(flat(turnsOf(soFar))).toEqual(flat(buildTurns(soFar)));
        expect(currentPath(soFar)).toEqual(pathTo(soFar));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a new entry leaves the turns before it alone', () => {
  const entries = outline(['q1', 'user'], ['a1', 'assistant'], ['q2', 'user']);
  const [first] = turnsOf(entries.slice(0, 2)).turns;
  expect(turnsOf(entries).current.parent).toBe(first);
});

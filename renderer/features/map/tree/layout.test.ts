import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fit, extentOf, scaleAt, ZOOM } from '../picture/camera';
import { CAPTION_HEIGHT, landmarksOf, placeCaptions } from '../picture/captions';
import { layOut, START } from './layout';
import { steer } from './steer';
import { buildTurns } from './turns';

const runs = { seed: 5, numRuns: 150 };
const none = new Set<string>();

/** Mostly each turn follows the last; now and then one goes back to any earlier turn, or to the start. */
const parents = fc
  .array(
    fc.option(fc.nat(), { freq: 2, nil: undefined }).chain((back) => fc.tuple(fc.constant(back), fc.nat(3))),
    {
      minLength: 1,
      maxLength: 120,
      size: 'max',
    },
  )
  .map((steps) =>
    steps.map(([back, odds], index) =>
      back === undefined || odds > 0 ? index - 1 : (back % (index + 1)) - 1,
    ),
  );

function treeOf(parentIndexes) {
  return buildTurns(
    parentIndexes.flatMap((parent, index) => [
      { id: `q${index}`, parentId: parent < 0 ? null : `a${parent}`, kind: 'user', time: index, length: 1 },
      { id: `a${index}`, parentId: `q${index}`, kind: 'assistant', time: index, length: 1 },
    ]),
  );
}

function expectNoOverlap({ nodes }) {
  expect(new Set(nodes.map(({ lane, row }) => `${lane} ${row}`)).size).toBe(nodes.length);
}

describe('over random trees', () => {
  test('every turn is drawn once, and forks, tips and the current turn are never folded', () => {
    fc.assert(
      fc.property(parents, (indexes) => {
        const tree = treeOf(indexes);
        const { nodes } = layOut(tree, none, null);
        expect(
          nodes
            .flatMap(({ turn, folded }) => folded ?? [turn])
            .map(({ id }) => id)
            .sort(),
        ).toEqual(tree.turns.map(({ id }) => id).sort());
        const hidden = nodes.flatMap(({ folded }) => folded ?? []);
        expect(hidden.filter((turn) => turn.children.length !== 1 || turn === tree.current).length).toBe(0);
      }),
      runs,
    );
  });

  test('no nodes overlap, and the lines of different parents never meet', () => {
    fc.assert(
      fc.property(parents, (indexes) => {
        const layout = layOut(treeOf(indexes), none, null);
        expectNoOverlap(layout);
        for (const row of layout.rows) {
          for (const [index, right] of row.slice(1).entries()) {
            const left = row[index];
            if (left.parent !== right.parent) expect(left.lane).toBeLessThan((right.parent ?? START).lane);
          }
        }
      }),
      runs,
    );
  });

  test('as the tree grows from turns that are shown, no node moves and none overlaps', () => {
    fc.assert(
      fc.property(parents, fc.array(fc.nat(), { maxLength: 20, size: 'max' }), (start, choices) => {
        let indexes = start;
        let layout = layOut(treeOf(indexes), none, null);
        for (const choice of choices) {
          const shown = layout.nodes.filter(({ folded }) => !folded);
          indexes = [
            ...indexes,
            choice % 2 ? indexes.length - 1 : Number(shown[choice % shown.length].id.slice(1)),
          ];
          const grown = layOut(treeOf(indexes), none, layout);
          const places = (nodes) => nodes.map(({ id, lane, row }) => `${id} ${lane} ${row}`).join();
          expect(places(layout.nodes.map(({ id }) => grown.nodeOf.get(id)))).toBe(places(layout.nodes));
          expectNoOverlap(grown);
          layout = grown;
        }
      }),
      { ...runs, numRuns: 60 },
    );
  });

  test('the arrow keys reach every node', () => {
    fc.assert(
      fc.property(parents, (indexes) => {
        const layout = layOut(treeOf(indexes), none, null);
        const reached = new Set([layout.nodes.at(-1)]);
        for (const node of reached)
          for (const way of ['Up', 'Down', 'Left', 'Right']) reached.add(steer(layout, node, `Arrow${way}`));
        expect(reached.size).toBe(layout.nodes.length);
      }),
      runs,
    );
  });

  test('at any zoom boxes and captions stay apart, and Fit shows everything', () => {
    fc.assert(
      fc.property(parents, fc.double({ min: 0, max: ZOOM.most, noNaN: true }), (indexes, zoom) => {
        const stage = { layout: layOut(treeOf(indexes), none, null), width: 400, height: 600 };
        const scale = scaleAt(zoom, stage);
        expect(scale.width).toBeLessThan(scale.lane);
        expect(scale.height).toBeLessThanOrEqual(scale.row);
        const heights = placeCaptions(stage.layout, landmarksOf(stage.layout), scale)
          .map(({ node }) => node.row * scale.row)
          .sort((a, b) => a - b);
        expect(heights.filter((y, index) => y - heights[index - 1] < CAPTION_HEIGHT)).toEqual([]);
        const { left, right, top, bottom } = extentOf(stage.layout, scaleAt(fit(stage).zoom, stage));
        expect(right - left).toBeLessThanOrEqual(400);
        expect(bottom - top).toBeLessThanOrEqual(600);
      }),
      runs,
    );
  });
});

test('a chain of 100,000 entries folds to four nodes, and opens again', () => {
  const tree = treeOf(Array.from({ length: 50_000 }, (_, index) => index - 1));
  const layout = layOut(tree, none, null);
  expect(layout.nodes.map(({ folded }) => folded?.length ?? 1)).toEqual([1, 49_997, 1, 1]);
  expect(layOut(tree, new Set(tree.turns.map(({ id }) => id)), layout).rows).toHaveLength(50_000);
});

test('a chat that went on from each second try stays one straight line', () => {
  const layout = layOut(treeOf([-1, 0, 0, 2, 2, 4, 4]), none, null);
  expect([...layout.tree.path].map(({ id }) => layout.nodeOf.get(id).lane)).toEqual([0, 0, 0, 0]);
  expect(layout.lastLane).toBe(1);
});

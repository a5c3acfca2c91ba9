import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './layout';

test('a photo and a phone screenshot are fitted whole, and a small picture is left alone', () => {
  expect(layOut({ width: 4032, height: 3024 }).parts).toEqual([
    { left: 0, top: 0, width: 2000, height: 1500 },
  ]);
  expect(layOut({ width: 1170, height: 2532 }).parts).toHaveLength(1);
  expect(layOut({ width: 30, height: 900 }).size).toEqual({ width: 30, height: 900 });
});

test('a very tall screenshot keeps its width', () => {
  const { parts } = layOut({ width: 1200, height: 9000 });
  expect(parts.map(({ width }) => width)).toEqual([1200, 1200, 1200, 1200, 1200]);
});

test('the parts fit the limit, overlap and cover the whole picture', () => {
  const side = fc.integer({ min: 1, max: 65_000 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const { size, parts } = layOut({ width, height });
      expect(parts[0]).toMatchObject({ left: 0, top: 0 });
      const last = parts.at(-1);
      expect({ width: last.left + last.width, height: last.top + last.height }).toEqual(size);
      parts.forEach((part, index) => {
        expect(Math.max(part.width, part.height)).toBeLessThanOrEqual(2000);
        const before = parts[index - 1] ?? part;
        expect(part.top).toBeLessThan(before.top + before.height);
        expect(part.left).toBeLessThan(before.left + before.width);
      });
    }),
    { seed: 6 },
  );
});

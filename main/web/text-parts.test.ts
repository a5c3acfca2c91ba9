import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf } from './text-parts';

test('parts are short, whole and lose nothing', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '\n', '😀', '字'), maxLength: 80 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 20 }), (text, most) => {
      const parts = partsOf(text, most);
      expect(parts.join('')).toBe(text);
      expect(parts.every((part) => part.length <= most && part.isWellFormed())).toBe(true);
    }),
    { seed: 1 },
  );
});

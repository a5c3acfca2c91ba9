import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, literalPattern, matchFolded, termsOf, wordsPattern } from './words';

const filler = fc.string({ unit: fc.constantFrom(...Array.from('aZ éßİﬁ中🙂\u0301\u200b한')) });

test('a match is found at its place in the text, whatever folding does to what is around it', () => {
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      const text = `${before}Quökka.${after}`;
      expect(matchFolded(text, literalPattern('quokka'), 9)).toEqual([[before.length, before.length + 6]]);
    }),
    { seed: 1 },
  );
});

test('any text finds itself, as typed and as words', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 12 }), (text) => {
      const terms = termsOf(text);
      if (fold(text)) expect(matchFolded(text, literalPattern(text), 1)).toHaveLength(1);
      if (terms.length > 0) expect(matchFolded(text, wordsPattern(terms), 1)).toHaveLength(1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

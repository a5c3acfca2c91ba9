import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, moved, spotOf, storedFormula, worksOnArrays } from './formulas';

test('every cell has an address that leads back to it', () => {
  const spots = fc.record({
    row: fc.integer({ min: 1, max: 1_048_576 }),
    column: fc.integer({ min: 1, max: 16_384 }),
  });
  fc.assert(
    fc.property(spots, (spot) => {
      expect(spotOf(addressOf(spot))).toEqual(spot);
    }),
    { seed: 1 },
  );
  expect(addressOf({ row: 1, column: 16_384 })).toBe('XFD1');
});

test('a copied formula moves its relative references and nothing else', () => {
  expect(moved(`LOG10(Z1)+$A1+A$1+SUM(C:C,2:2)&"Q1"&'Q1 x'!A1*1E5`, spotOf('A1'), spotOf('B3'))).toBe(
    `LOG10(AA3)+$A3+B$1+SUM(D:D,4:4)&"Q1"&'Q1 x'!B3*1E5`,
  );
});

test('newer functions get the prefix that a file needs', () => {
  expect(storedFormula('=ifs(A1,"IFS(",TRUE,STDEV.S(B:B))+NETWORKDAYS.INTL(1,2)')).toBe(
    '_xlfn.IFS(A1,"IFS(",TRUE,_xlfn.STDEV.S(B:B))+NETWORKDAYS.INTL(1,2)',
  );
});

test('only arithmetic on a range makes an array formula', () => {
  expect(['SUM(A1:A3*B1:B3)', 'SUM(A1:A3)*2', 'COUNTIF(A:A,">1")'].map(worksOnArrays)).toEqual([
    true,
    false,
    false,
  ]);
});

import { expect, test } from 'vitest';
import { ligatureMender } from './right-to-left';

test('a ligature is put in order, and the same letters drawn apart stay', () => {
  const mend = ligatureMender(['م', 'لا', 'س', 'ل', 'ا', ' ', '7', 'x', 'لا']);
  expect(['7 السالم', 'x', 'שלום', 'ال'].map(mend)).toEqual(['7 السلام', 'x', 'שלום', 'لا']);
});

import { expect, test } from 'vitest';
import { wordChanges } from './word-changes';

const words = (stem) => Array.from({ length: 50_000 }, (_, index) => stem + index).join(' ');

test('a long rewrite keeps its start and its end, and is not compared word by word', () => {
  expect(wordChanges(`Dear Ada, ${words('a')} Yours`, `Dear Ada, ${words('b')} Yours`)).toEqual([
    { value: 'Dear Ada, ' },
    { value: words('a'), removed: true },
    { value: words('b'), added: true },
    { value: ' Yours' },
  ]);
});

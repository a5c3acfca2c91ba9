import { expect, test } from 'vitest';
import { csvOf } from './csv';

const csv = (...row) => csvOf([{ name: 'A', rows: [row] }]);

test('text stays text, and numbers stay numbers', () => {
  expect(
    csv('=1+1', '@a', '+44 20', '-2+3', '-5', -5, '-', null, 'a;=1', 'say "好"', { date: '2027-01-02' }),
  ).toBe(`\uFEFF'=1+1,'@a,'+44 20,'-2+3,-5,-5,-,,"a;=1","say ""好""",2027-01-02\r\n`);
});

test('what a CSV file cannot hold is refused', () => {
  expect(() => csv({ formula: 'A1' })).toThrow('no formulas');
  expect(() =>
    csvOf([
      { name: 'A', rows: [] },
      { name: 'B', rows: [] },
    ]),
  ).toThrow('one sheet');
});

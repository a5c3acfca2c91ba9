import { readFileSync } from 'node:fs';
import { initSync } from '@ironcalc/wasm';
import { expect, test } from 'vitest';
import { calculate } from './engine';
import { addressOf } from './formulas';

initSync({ module: readFileSync('node_modules/@ironcalc/wasm/wasm_bg.wasm') });

const ROWS = [
  [1, 'apple', 46_388, 0.1, { value: '#N/A', isError: true }],
  [2, 'pear', 46_418, 0.25],
  [3, 'Apple', 46_447, 0.3],
];
const NAMES = [
  { name: 'List', sheet: null, formula: 'S!$A$1:$A$3' },
  { name: 'Tax', sheet: null, formula: '0.2' },
];
const LEFT = 'left to Excel';

/** The formulas stand in column H, from H1 down. */
async function resultsOf(formulas: string[], { countsFrom1904 = false, hidesRows = false } = {}) {
  const values = ROWS.flatMap((row, down) =>
    row.map((value, across) => ({
      row: down + 1,
      column: across + 1,
      ...(typeof value === 'object' ? value : { value }),
    })),
  );
  const own = formulas.map((formula, down) => ({ row: down + 1, column: 8, formula, value: null }));
  const cells = new Map([...values, ...own].map((cell) => [addressOf(cell), cell]));
  const sheets = [{ name: 'S', cells, hidesRows }];
  const { results, unsure } = await calculate({ sheets, definedNames: NAMES, countsFrom1904 });
  return own.map((cell) => (unsure.has(cell) ? LEFT : results.get(cell)));
}

test.for([
  ['ROUND(8.325,2)', 8.33],
  ['round(ROUND(1234.5,0),-1)', 1240],
  ['ROUNDUP(1.1,2)', 1.1],
  ['ROUNDDOWN(1.15,2)', 1.15],
  ['TRUNC(4.35,2)+TRUNC(-1.5)', 3.35],
  ['INT(4.35*100)+INT(-0.5)', 434],
  ['HYPERLINK("https://example.org",B1)', 'apple'],
  ['MROUND(8.325,0.01)', 8.33],
  ['--(A1>0)', 1],
  ['SUMPRODUCT(--(A1:A3>1),D1:D3)', 0.55],
  ['SUMPRODUCT((MONTH(C1:C3)=1)*List)', 3],
  ['0.1+0.2&" kg, --ROUND("', '0.3 kg, --ROUND('],
  ['SUM(D1:E1)', { error: '#N/A' }],
  ['VLOOKUP(2.5,A1:B3,2)', 'pear'],
  ['IFERROR(VLOOKUP(2,A:B,2,FALSE),"")', 'pear'],
  ['INDEX(B1:B3,MATCH(2,List,0))', 'pear'],
  ['SUMIFS(A1:A3,B1:B3,"apple",A1:A3,">"&$A$1)', 3],
  ['COUNTIF(B1:B9,"<>")', 3],
  ['"😀 "&TEXT(C1,"d mmm yyyy")', '😀 1 Jan 2027'],
])('%s gives what Excel gives', async ([formula, result]) => {
  expect(await resultsOf([formula])).toEqual([result]);
});

test.for([
  'AVERAGE(IF(B1:B3="apple",A1:A3))',
  'SUMPRODUCT(--ISNUMBER(A1:A3))',
  'SUM(COUNTIF(B1:B3,{"apple","pear"}))',
  'IFERROR(SUM(-A1:A3),0)',
  'VLOOKUP(2.5,A1:B20,2,TRUE)',
  'COUNTIF(B1:B9,"<>apple")',
  'COUNTIF(D1:D3,">10%")',
  'TEXT(0.996,"0.00")',
  '0.3-0.1-0.2',
  'SUM(S:S!A1)',
  'IFERROR(Tax*2,0)',
  'IFERROR(ENCODEURL(B1),"")',
])('%s, which the engine gets wrong, has no result', async (formula) => {
  expect(await resultsOf([formula])).toEqual([LEFT]);
});

test('nor has what depends on such a formula, even where an error would be swallowed', async () => {
  const formulas = ['Tax*2', 'IFERROR(H1,0)', 'COUNT(H1:H2)', 'INDIRECT("H1")', 'SUM(List)'];
  expect(await resultsOf(formulas)).toEqual([LEFT, LEFT, LEFT, LEFT, 6]);
});

test('the engine knows neither dates from 1904 nor hidden rows', async () => {
  const formulas = ['YEAR(C1)', 'SUBTOTAL(109,A1:A3)'];
  expect(await resultsOf(formulas, { countsFrom1904: true })).toEqual([LEFT, 6]);
  expect(await resultsOf(formulas, { hidesRows: true })).toEqual([2027, LEFT]);
});

// Last, since the engine does not recover.
test('a chain that overflows the engine fails neither its workbook nor the next', async () => {
  const chain = Array.from({ length: 20_000 }, (_, index) => `H${index + 2}+1`);
  expect(new Set(await resultsOf(chain))).toEqual(new Set([LEFT]));
  expect(await resultsOf(['1+1'])).toEqual([LEFT]);
});

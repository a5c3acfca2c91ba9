import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { calculate } from './engine';
import { addressOf } from './formulas';

vi.mock('../vendor', () => ({
  async loadIronCalc(copy) {
    const folder = `${process.cwd()}/node_modules/@ironcalc/wasm`;
    const ironCalc = await import(`${folder}/wasm.js?${copy}`);
    ironCalc.initSync({ module: readFileSync(`${folder}/wasm_bg.wasm`) });
    return ironCalc;
  },
}));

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
  ['TEXT(0.996,"0.00")', '1.00'],
  ['"Due: "&TEXT(-1234.565,"£#,##0.00")', 'Due: -£1,234.57'],
  ['TEXT(-0.001,"0.0%")&TEXT(A2,"0000")&TEXT(B1,"0")', '-0.1%0002apple'],
  ['TEXT(C1,"DD/MM/YYYY")', '01/01/2027'],
  ['FIXED(1008.325)&DOLLAR(1.005,2)', '1,008.33$1.01'],
  ['COUNTIF(B1:B3,"<>apple")', 1],
  ['COUNTIF(B1:B3,"<>"&B2)', 2],
  ['SUMIF(B:B,"<>green pear",A:A)', 6],
  ['SUMIFS(A1:A9,B1:B9,"<>apple")', 2],
  ['AVERAGEIF(A1:A9,"<>1")', 2.5],
  ['SHEET()+SHEETS()', 2],
  ['3E-10-1E-10', 2e-10],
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
  'SUMIF(E1:E3,"<>x",A1:A3)',
  'COUNTIF(A1:A3,"<>x")',
  'TEXT(25/72,"h:mm")',
  'SUM(S:S!A1)',
  'IFERROR(Tax*2,0)',
  'IFERROR(s!A1,0)',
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

test('a balance that comes to nothing is zero, also for what follows it', async () => {
  expect(await resultsOf(['0.3-0.1-0.2', 'IF(H1=0,"Paid","Due")', 'H1+5'])).toEqual([0, 'Paid', 5]);
});

const chainOf = (formula: (row: number) => string) =>
  Array.from({ length: 5000 }, (_, index) => formula(index + 1));

test.for([
  ['upwards', (row) => `H${row + 1}+1`, 5000],
  ['upwards by ranges', (row) => `SUM(S!H${row + 1}:I${row + 1},1)`, 5000],
  ['downwards, below its total', (row) => ['INDEX(H2:H5000,4999)', '1'][row - 1] ?? `H${row - 1}+1`, 4999],
])('a running balance is worked out: %s', async ([, formula, first]) => {
  expect((await resultsOf(chainOf(formula)))[0]).toBe(first);
});

test('a chain that overflows the engine costs only its own workbook the results', async () => {
  expect(new Set(await resultsOf(chainOf((row) => `INDIRECT("H${row + 1}")+1`)))).toEqual(new Set([LEFT]));
  expect(await resultsOf(['ROUND(1+1,0)'])).toEqual([2]);
});

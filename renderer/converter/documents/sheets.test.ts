import * as XLSX from '@e965/xlsx';
import { expect, test, vi } from 'vitest';
import { zip } from '../../../test/support/documents';
import { readDelimited, readSheets, sheetsText } from './sheets';

vi.mock('../vendor', () => ({ loadSheetJs: async () => XLSX }));

/** Cells as a file holds them. Styles 1 and up have these formats, each a code or a built-in number. */
async function shown(cells: string, formats: (string | number)[] = [], [properties, calculation] = ['', '']) {
  const idOf = (format, index) => (typeof format === 'number' ? format : 164 + index);
  const codes = formats.map((format, index) =>
    typeof format === 'number' ? '' : `<numFmt numFmtId="${idOf(format, index)}" formatCode="${format}"/>`,
  );
  const styles = formats.map((format, index) => `<xf numFmtId="${idOf(format, index)}"/>`);
  const { FullPaths, FileIndex } = XLSX.CFB.read(
    XLSX.write(XLSX.utils.book_new({}, 'A'), { type: 'buffer' }),
    { type: 'buffer' },
  );
  const parts = Object.fromEntries(
    FullPaths.map((path, index) => [path.replace(/^[^/]*\//, ''), String(FileIndex[index].content ?? '')]),
  );
  const file = zip({
    ...parts,
    'xl/workbook.xml': parts['xl/workbook.xml']
      .replace('<workbookPr', `$& ${properties}`)
      .replace('</sheets>', `$&${calculation}`),
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData><row r="1">${cells}</row></sheetData></worksheet>`,
  });
  return (await readSheets(file))[0].rows[0];
}

const number = (value: number) => `<c s="1"><v>${value}</v></c>`;

test.for([
  [46_447, 'dd.mm.yyyy', '01.03.2027'],
  [46_447, 'yyyy年m月d日', '2027年3月1日'],
  [46_447, '[$-804]aaaa', '星期一'],
  [0.75, '上午/下午h时mm分', '18时00分'],
  [-0.25, '[h]:mm', '-6:00'],
  [8.325, '0.00', '8.33'],
  [-2.5, '0', '-3'],
  [1234.5, '£#,##0.00', '£1,234.50'],
  [1234.5, '#,##0.00\\ [$€-407]', '1,234.50 €'],
  [1_234_567_890.12, 'General', '1234567890.12'],
  [0.1 + 0.2, 'General', '0.3'],
  [4_006_381_333_931, '@', '4006381333931'],
])('%s as %s is shown as %s', async ([value, format, text]) => {
  expect(await shown(number(value), [format])).toEqual([text]);
});

test('every standard date follows the region, with a time too', async () => {
  const [date] = await shown(number(46_447), [14]);
  expect(date).toContain('2027');
  expect(await shown(number(46_447.5), [22])).toEqual([`${date} 12:00`]);
  expect(await shown(number(46_447).repeat(2), [31])).toEqual([date, date]);
});

test('dates from 1904 are moved, and lengths of time are not', async () => {
  const cells = `${number(44_985)}<c s="2"><v>-1.25</v></c>`;
  expect(await shown(cells, ['dd.mm.yyyy', '[h]:mm'], ['date1904="1"', ''])).toEqual([
    '01.03.2027',
    '-30:00',
  ]);
});

test('a result of nothing or zero is a result, but not the zero that XlsxWriter makes up', async () => {
  const cells = '<c t="str"><f>T(1)</f><v></v></c><c><f>C1*2</f><v>0</v></c>';
  expect(await shown(cells)).toEqual(['', '0']);
  expect(await shown(cells, [], ['', '<calcPr calcId="124519" fullCalcOnLoad="1"/>'])).toEqual(['', '=C1*2']);
});

test.for(['xlsx', 'ods'])('the name of a sheet and its comments come from %s', async (bookType) => {
  const sheet = XLSX.utils.aoa_to_sheet([['Rent', { t: 'n', v: 900, c: [{ a: 'A', t: 'From May' }] }]]);
  const file = XLSX.write(XLSX.utils.book_new(sheet, 'R&D'), { type: 'buffer', bookType });
  expect(sheetsText(await readSheets(file))).toBe('## Sheet: R&D\nRent,900\n[Comment on B1: From May]');
});

test('a hidden sheet of OpenDocument is marked', async () => {
  const style = (name, isShown) =>
    `<style:style style:name="${name}" style:family="table"><style:table-properties table:display="${isShown}"/></style:style>`;
  const sheet = (name, look) =>
    `<table:table table:name="${name}" table:style-name="${look}"><table:table-row><table:table-cell office:value-type="string"><text:p>x</text:p></table:table-cell></table:table-row></table:table>`;
  const file = zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'styles.xml': '<office:document-styles/>',
    'META-INF/manifest.xml': '<manifest:manifest/>',
    'content.xml': `<office:document-content>${style('ta1', true)}${style('ta2', false)}<office:spreadsheet>${sheet('A', 'ta1')}${sheet('B', 'ta2')}</office:spreadsheet></office:document-content>`,
  });
  expect(sheetsText(await readSheets(file))).toBe('## Sheet: A\nx\n\n## Sheet: B (hidden)\nx');
});

test('a formula without a result is explained', async () => {
  const sheet = XLSX.utils.aoa_to_sheet([[2, { t: 'n', f: 'A1*2' }]]);
  const file = XLSX.write(XLSX.utils.book_new(sheet, 'A'), { type: 'buffer' });
  expect(sheetsText(await readSheets(file))).toMatch(/^2,=A1\*2\n\[The file holds no result/m);
});

test.for([
  ['1,5;2,5\n3,5;4,5', ['1,5', '2,5']],
  ['Name\tNote\nAda\tred, green, blue, grey', ['Name', 'Note']],
  ['a,"b;c;d"\n1,"2;3;4"', ['a', 'b;c;d']],
  ['<5,5 to 9\n1,2', ['<5', '5 to 9']],
  ['PK,Name\n1,Ada', ['PK', 'Name']],
  ['sep=|\na,b|c', ['a,b', 'c']],
])('the columns of %j are found', async ([text, first]) => {
  expect((await readDelimited(text, 9))[0].rows[0]).toEqual(first);
});

import fs from 'node:fs';
import * as XLSX from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { imageSize } from 'image-size';
import { closeSettings, flip } from '../support/abilities';
import { chooseAccess } from '../support/access';
import { workbook } from '../support/documents';
import { expect, test } from '../support/fixtures';
import type { ScratchHome } from '../support/home';
import { EVERY_SHEET, hasLibreOffice, saveAs } from '../support/libre-office';
import { encoded, hasSamples, png, QUARTERS, samples, seen } from '../support/pictures';
import { openSettings } from '../support/settings';
import { runTools } from '../support/tool-calls';

const REPORT = `# Spring report

Dear **Ms Ruiz**,
Sales rose by *12%* &amp; costs fell. <b>Tags</b> stay text. See [the site](https://example.org/).

## 其他语言

**注意：**这是重点。

مرحبا بالعالم

1. First
2. Second
   - Nested

- [x] Sent

7. Seventh

| Item | Cost |
|---|--:|
| Paper | 1,200 |

![Logo](logo.png)`;

const ARABIC = [
  'السلام عليكم، هذا تقرير Pinyon Ltd لعام 2027',
  'The sign over the door says مرحبا بكم in red',
];

const BUDGET = [
  {
    name: 'Costs',
    formats: ['', '#,##0.00', '0%'],
    rows: [
      ['Item', 'Amount', 'Share', 'Due'],
      ['Rent', 1200, { formula: 'B2/B$4' }, { date: '2027-03-01' }],
      ['=1+1', 300.5, { formula: '=B3/B$4' }, '007'],
      [{ value: '合计', bold: true }, { formula: 'SUM(B2:B3)', bold: true }, null, true],
    ],
  },
  {
    name: 'Whole year',
    header: false,
    rows: [
      [
        { formula: 'Costs!B4*12' },
        { formula: 'TEXTJOIN("+",TRUE,Costs!A2:A3)' },
        { formula: 'SUM(IF(Costs!B2:B3>500,1,0))' },
      ],
    ],
  },
];

const STOCK = `<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0" xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0" xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles><style:style style:name="yellow" style:family="table-cell"><style:table-cell-properties fo:background-color="#ffff00"/></style:style></office:automatic-styles>
<office:body><office:spreadsheet><table:table table:name="Stock">
<table:table-row><table:table-cell table:number-columns-spanned="2"><office:annotation><text:p>Counted in May</text:p></office:annotation><text:p>Store</text:p></table:table-cell><table:covered-table-cell/></table:table-row>
<table:table-row><table:table-cell><text:p>Pens</text:p></table:table-cell><table:table-cell table:style-name="yellow" office:value-type="float" office:value="10"/></table:table-row>
<table:table-row><table:table-cell><text:p>Twice</text:p></table:table-cell><table:table-cell table:formula="of:=[.B2]*2"/></table:table-row>
</table:table><table:table table:name="Notes"><table:table-row><table:table-cell><text:p>Keep me</text:p></table:table-cell></table:table-row></table:table></office:spreadsheet></office:body></office:document>`;

const bytesAt = (home: ScratchHome, name: string) => fs.readFileSync(home.resolve(`Pinyon/${name}`));
const partsAt = (home: ScratchHome, name: string) => unzipSync(bytesAt(home, name));
const listing = (home: ScratchHome, folder = '') => fs.readdirSync(home.resolve(`Pinyon/${folder}`)).sort();

test('with nothing on PATH, a report, a budget and an edited workbook open right in LibreOffice', async ({
  launch,
  model,
  home,
}) => {
  test.skip(!hasLibreOffice, 'LibreOffice is not installed');
  test.slow();
  home.write('stock.fods', STOCK);
  home.write('Pinyon/logo.png', png(120, 60));
  await saveAs(home, 'xlsx', 'Pinyon', 'stock.fods');
  const before = partsAt(home, 'stock.xlsx');
  const app = await launch({ env: { PATH: home.folder('empty') } });

  const [, , budget, stock] = await runTools(app, model, [
    ['write_document', { path: 'report.docx', content: REPORT }],
    [
      'edit_document',
      {
        path: 'report.docx',
        edits: [
          { oldText: 'Dear Ms Ruiz,', newText: 'Hello Ms Ortiz,' },
          { oldText: 'Second', newText: 'Second\nThird' },
        ],
      },
    ],
    ['write_spreadsheet', { path: 'budget.xlsx', sheets: BUDGET }],
    [
      'edit_spreadsheet',
      {
        path: 'stock.xlsx',
        addSheets: ['New'],
        cells: [
          { sheet: 'Stock', cell: 'B2', value: 21 },
          { sheet: 'Stock', cell: 'A5', value: '=B2' },
          { sheet: 'New', cell: 'A1', formula: 'Stock!B3/100', format: '0.0%' },
        ],
      },
    ],
  ]);
  const [readBack] = await runTools(app, model, [['read', { path: 'report.docx' }]]);
  expect(readBack).toMatch(/^3\. +Third\n+ +[-*] +Nested/m);
  expect(readBack).toContain('7. Seventh');
  expect(budget).toContain('Costs!B4 = 1500.5');
  expect(budget).toContain('Whole year!C1 = 1');
  expect(stock).toContain('Stock!B2: 10 → 21');
  expect(stock).toContain('Stock!B3 = 42');

  await saveAs(home, EVERY_SHEET, 'seen', 'Pinyon/budget.xlsx', 'Pinyon/stock.xlsx');
  await saveAs(home, 'html', 'seen', 'Pinyon/report.docx', 'Pinyon/stock.xlsx');
  expect(home.read('seen/budget-Costs.csv')).toBe(
    'Item,Amount,Share,Due\nRent,"1,200.00",80%,2027-03-01\n=1+1,300.50,20%,007\n合计,"1,500.50",,TRUE\n',
  );
  expect(home.read('seen/budget-Whole year.csv')).toBe('18006,Rent+=1+1,1\n');
  expect(home.read('seen/stock-Stock.csv')).toBe('Store,\nPens,21\nTwice,42\n,\n=B2,\n');
  expect(home.read('seen/stock-New.csv')).toBe('42.0%\n');
  expect(home.read('seen/stock.html')).toMatch(
    /colspan=2[^]*Counted in May[^]*bgcolor="#FFFF00" sdval="21"[^]*Keep me/,
  );
  const after = partsAt(home, 'stock.xlsx');
  expect(
    Object.keys(before)
      .filter((name) => Buffer.compare(before[name], after[name]) !== 0)
      .sort(),
  ).toEqual([
    '[Content_Types].xml',
    'xl/_rels/workbook.xml.rels',
    'xl/styles.xml',
    'xl/workbook.xml',
    'xl/worksheets/sheet1.xml',
  ]);
  const report = home
    .read('seen/report.html')
    .replaceAll(/<\/?(font|span)[^>]*>/g, '')
    .replaceAll(/\s+/g, ' ');
  expect(report).toMatch(/<h1[^>]*> ?Spring report/);
  expect(report).toContain('Hello <b>Ms Ortiz</b>,<br/>');
  expect(report).toContain('&amp; costs fell. &lt;b&gt;Tags&lt;/b&gt; stay text');
  expect(report).toContain('<b>注意：</b>这是重点');
  expect(report).toMatch(/dir="rtl"[^>]*> ?مرحبا بالعالم/);
  expect(report).toMatch(/Second<\/p>[^T]*<li><p[^>]*> ?Third[^]*<table[^]*1,200[^]*<img/);
});

test('office files are approved, shown, previewed and undone as any written file is', async ({
  app,
  model,
  home,
}) => {
  home.write('Pinyon/logo.png', png(120, 60));
  const original = workbook('xlsx');
  const [sheet] = XLSX.read(original).SheetNames;
  home.write('Pinyon/old.xlsx', original);
  await chooseAccess(app, 'Ask before changes');
  model.queue(
    { tool: 'write_spreadsheet', args: { path: 'budget.xlsx', sheets: BUDGET } },
    {
      tool: 'edit_spreadsheet',
      args: { path: 'old.xlsx', cells: [{ sheet, cell: 'A1', value: 'Changed' }] },
    },
    { tool: 'write_document', args: { path: 'report.pdf', content: [REPORT, ...ARABIC].join('\n\n') } },
    { tool: 'write_document', args: { path: '~/outside.docx', content: 'Hello' } },
    { tool: 'read', args: { path: 'report.pdf' } },
    'All made.',
  );
  await app.send('Make a budget');
  const card = app.page.getByRole('region', { name: 'Pi asks for your approval' });
  await expect(card).toContainText('Create budget.xlsx');
  await expect(card).toContainText('Rent | 1200 | =B2/B$4 | 2027-03-01');
  expect(home.exists('Pinyon/budget.xlsx')).toBe(false);
  await app.button('Allow once').click();
  for (const [headline, answer] of [
    ['Change old.xlsx', 'Allow once'],
    ['Create report.pdf', 'Allow once'],
    ['Create outside.docx, outside this folder', "Don't allow"],
  ]) {
    await expect(card).toContainText(headline);
    await app.button(answer).click();
  }
  await expect(app.conversation).toContainText('All made.');
  expect(home.exists('outside.docx')).toBe(false);
  expect(model.lastRequest.messages.at(-1)?.text).toMatch(/Spring report[^]*<b>Tags<\/b>[^]*Paper/);
  for (const line of ARABIC) expect(model.lastRequest.messages.at(-1)?.text).toContain(line);
  await expect(app.conversation).toContainText('Wrote 2 files, edited old.xlsx');

  await app.conversation.getByRole('link', { name: 'budget.xlsx' }).first().click();
  await expect(app.page.getByRole('cell', { name: '1,500.50' })).toBeVisible();
  await app.button('Undo changes').click();
  await app.button('Restore files').click();
  await expect(app.conversation).toContainText('Changes undone');
  expect(listing(home)).toEqual(['logo.png', 'old.xlsx']);
  expect(bytesAt(home, 'old.xlsx')).toEqual(Buffer.from(original));
});

test('wrong arguments get an error to act on and leave no file; a chart means a copy', async ({
  app,
  model,
  home,
}) => {
  const sheets = (...row: unknown[]) => [{ name: 'A', rows: [row] }];
  await runTools(app, model, [
    ['write_spreadsheet', { path: 'a.xlsx', sheets: sheets(1, { formula: 'A1*2' }, { formula: 'B1*2' }) }],
    ['write_document', { path: 'a.docx', content: 'one two\n\n0. one three {list-0-0}' }],
  ]);
  const word = partsAt(home, 'a.docx');
  expect(strFromU8(word['word/document.xml'])).toContain('{list-0-0}');
  expect(strFromU8(word['word/numbering.xml'])).toContain('<w:start w:val="0"');
  const saved = [bytesAt(home, 'a.xlsx'), bytesAt(home, 'a.docx')];
  const mistakes: [string, object, string][] = [
    ['write_document', { path: 'b.doc', content: 'x' }, 'must end in .docx or .pdf'],
    ['write_document', { path: 'b.pdf', content: '![](gone.png)' }, 'gone.png'],
    ['write_spreadsheet', { path: 'b.xlsx', sheets: [{ name: 'a/b', rows: [] }] }, 'cannot be named'],
    ['write_spreadsheet', { path: 'b.xlsx', sheets: sheets({ formula: 'SUM(B1' }) }, 'not closed'],
    ['write_spreadsheet', { path: 'b.xlsx', sheets: sheets({ formula: '1+*2' }) }, 'cannot be read'],
    ['write_spreadsheet', { path: 'b.xlsx', sheets: sheets({ formula: 'A1+1' }) }, 'depends on itself'],
    [
      'edit_spreadsheet',
      {
        path: 'a.xlsx',
        cells: [
          { cell: 'A1', value: 5 },
          { sheet: 'B', cell: 'A1', value: 1 },
        ],
      },
      'one of "A"',
    ],
    ['edit_spreadsheet', { path: 'a.xlsx', cells: [{ cell: 'A1:B2', value: 1 }] }, 'is not one cell'],
    [
      'edit_document',
      {
        path: 'a.docx',
        edits: [
          { oldText: 'two', newText: '2' },
          { oldText: 'four', newText: '4' },
        ],
      },
      'Could not find "four"',
    ],
    ['edit_document', { path: 'a.docx', edits: [{ oldText: 'one', newText: '1' }] }, 'occurs 2 times'],
    ['convert_pictures', { path: 'a.docx', output: 'b.png' }, 'not a picture'],
  ];
  const errors = await runTools(
    app,
    model,
    mistakes.map(([tool, args]) => [tool, args]),
  );
  expect(errors).toEqual(mistakes.map(([, , words]) => expect.stringContaining(words)));
  expect(listing(home)).toEqual(['a.docx', 'a.xlsx']);
  expect([bytesAt(home, 'a.xlsx'), bytesAt(home, 'a.docx')]).toEqual(saved);

  // As Excel stores a formula that was filled to the right.
  const parts = partsAt(home, 'a.xlsx');
  const shared = strFromU8(parts['xl/worksheets/sheet1.xml'])
    .replace('<f>A1*2', '<f t="shared" si="0" ref="B1:C1">A1*2')
    .replace('<f>B1*2</f>', '<f t="shared" si="0"/>');
  const charted = zipSync({
    ...parts,
    'xl/worksheets/sheet1.xml': strToU8(shared),
    'xl/charts/chart1.xml': strToU8('<chart/>'),
  });
  home.write('Pinyon/chart.xlsx', charted);
  const [copied] = await runTools(app, model, [
    ['edit_spreadsheet', { path: 'chart.xlsx', cells: [{ cell: 'B1', value: 7 }] }],
  ]);
  expect(copied).toContain('This is a copy. The original holds charts');
  await expect(app.conversation).toContainText('Edited chart (edited).xlsx');
  await expect(app.conversation).toContainText(
    'chart.xlsx is as it was: Pinyon cannot promise to keep its charts',
  );
  expect(bytesAt(home, 'chart.xlsx')).toEqual(Buffer.from(charted));
  expect(XLSX.read(bytesAt(home, 'chart (edited).xlsx')).Sheets.A.C1).toMatchObject({ f: 'B1*2', v: 14 });
});

test('an edit leaves no stale result in a workbook, and reading tells where its rows are', async ({
  app,
  model,
  home,
}) => {
  const sheet = {
    '!ref': 'A1:G1',
    '!merges': [XLSX.utils.decode_range('A2:B2')],
    A1: { t: 'n', v: 2 },
    B1: { t: 'n', v: 20, f: 'IFERROR(A1*[1]Rates!A1,0)' },
    C1: { t: 'n', v: 21, f: 'B1+1' },
    D1: { t: 'n', v: 4, f: 'A1*2' },
    E1: { t: 'n', v: 7 },
    F1: { t: 's', v: '7.0', f: 'TEXT(E1,"0.0")' },
    G1: { t: 'n', v: 20, f: 'IFERROR(B1,0)' },
  };
  home.write(
    'Pinyon/linked.xlsx',
    XLSX.write({ SheetNames: ['A'], Sheets: { A: sheet } }, { type: 'buffer' }),
  );
  const edit = (...cells: object[]): [string, object] => ['edit_spreadsheet', { path: 'linked.xlsx', cells }];
  const [merged, spilled, edited, read] = await runTools(app, model, [
    edit({ cell: 'B2', value: 'x' }),
    edit({ cell: 'A5', formula: 'A1:A2*2' }),
    edit({ cell: 'A1', value: 3 }, { cell: 'A40', value: 'Last' }),
    ['read', { path: 'linked.xlsx' }],
  ]);
  expect(merged).toContain('merged cells A2:B2');
  expect(spilled).toContain('several values');
  expect(edited).toContain('3 other formulas will be worked out when the file is opened');
  expect(edited).toContain('A!B1; A!C1; A!G1');
  expect(read).toContain('3,"=IFERROR(A1*[1]Rates!A1,0)",=B1+1,6,7,7.0,"=IFERROR(B1,0)"\n\n(row 40)\nLast');
});

test('a folder of pictures is shrunk, turned and converted', async ({ app, model, home }) => {
  await expect(app.composer).toBeVisible();
  home.write('Pinyon/in/a.png', png(400, 200));
  home.write('Pinyon/in/a.jpg', await encoded(app, 'image/jpeg', 40, 20));
  home.write('Pinyon/in/broken.png', 'no picture');
  const [report] = await runTools(app, model, [
    ['convert_pictures', { path: 'in', output: 'out', format: 'jpg', maxHeight: 100, rotate: 90 }],
  ]);
  expect(report).toMatch(/Not converted: 1\n.*broken\.png/);
  expect(listing(home, 'out')).toEqual(['a 2.jpg', 'a.jpg']);
  expect(imageSize(bytesAt(home, 'out/a.jpg'))).toMatchObject({ type: 'jpg', width: 20, height: 40 });
  const turned = await seen(app, `data:image/jpeg;base64,${bytesAt(home, 'out/a 2.jpg').toString('base64')}`);
  expect(turned).toMatchObject({ size: '50x100', colours: [QUARTERS[3], ...QUARTERS.slice(0, 3)] });
});

test('a photo from an iPhone becomes a JPEG', async ({ app, model, home }) => {
  test.skip(!hasSamples, 'The sample files are absent');
  home.write('Pinyon/photo.HEIC', fs.readFileSync(`${samples}/images/IMG_5195.HEIC`));
  await runTools(app, model, [
    ['convert_pictures', { path: 'photo.HEIC', output: 'photo.jpg', maxWidth: 600 }],
  ]);
  expect(imageSize(bytesAt(home, 'photo.jpg'))).toMatchObject({ type: 'jpg', width: 600 });
});

test('the tools are brief, and give way to an extension with the same name', async ({
  launch,
  model,
  home,
}) => {
  home.extension(
    'mine',
    `export default (pi) => pi.registerTool({ name: 'web_search', label: 'Mine', description: 'My own search',
    parameters: { type: 'object', properties: {} }, annotations: { readOnlyHint: true },
    execute: async () => ({ content: [{ type: 'text', text: 'From my extension' }] }) });`,
  );
  const app = await launch();
  expect(await runTools(app, model, [['web_search', {}]])).toEqual(['From my extension']);
  expect(model.lastRequest.system).not.toContain('cannot search');
  const ours = model.lastRequest.body.tools!.filter(
    ({ function: { name } }) => name.includes('_') && name !== 'tool_search',
  );
  expect(ours).toHaveLength(7);
  // JSON takes a token for every 3.5 characters or more.
  expect(JSON.stringify(ours).length / 3.5).toBeLessThan(1400);
});

test('the tools are switched off one by one, or by "Read only"', async ({ app, model, home }) => {
  const page = await openSettings(app, 'Tools');
  await flip(page, 'Write spreadsheets', false);
  await flip(page, 'Read web pages', false);
  await closeSettings(app);
  await runTools(app, model, [['write_spreadsheet', { path: 'a.xlsx', sheets: BUDGET }]]);
  expect(home.exists('Pinyon/a.xlsx')).toBe(false);
  const ours = () => model.lastRequest.tools.filter((name) => name.includes('_')).sort();
  expect(ours()).toEqual([
    'convert_pictures',
    'edit_document',
    'edit_spreadsheet',
    'web_search',
    'write_document',
  ]);

  await openSettings(app, 'Tools');
  await app.button('Read only').click();
  await expect(page.getByRole('switch', { name: 'Edit Word files' })).not.toBeChecked();
  await closeSettings(app);
  await app.ask('And now?');
  expect(ours()).toEqual(['web_fetch', 'web_search']);
});

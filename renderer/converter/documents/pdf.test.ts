import * as pdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test, vi } from 'vitest';
import { pdf, PDF_PAGES } from '../../../test/support/documents';
import { readPdf } from './pdf';

vi.mock('../vendor', () => ({
  loadPdfJs: async () => pdfJs,
  vendorUrl: (path) =>
    `${process.cwd()}/node_modules/${path.replace('pdfjs/', 'pdfjs-dist/').replace('pdf.worker', 'legacy/build/$&')}`,
}));

// PDF.js brings a canvas for Node.
const { canvasFactory } = await pdfJs.getDocument({ data: new Uint8Array(pdf([''])) }).promise;
vi.mock('../pictures/canvas', () => ({
  makeCanvas: ({ width, height }) => canvasFactory.create(Math.round(width), Math.round(height)).context,
}));

// Node cannot fetch the fonts, which the text does not need.
vi.spyOn(console, 'warn').mockReturnValue();

async function linesOf(content: string, entries = {}) {
  const { text } = await readPdf(new Uint8Array(pdf([content], entries)), Infinity);
  return text.split('\n').slice(1);
}

const at = (left: number, base: number, text: string, size = 12) =>
  `BT /Latin ${size} Tf ${left} ${base} Td (${text}) Tj ET `;
const annotated = (...annotations: string[]) => ({
  page: `/Annots [${annotations.map((each) => `<< /Rect [18 146 62 164] ${each} >>`).join(' ')}]`,
});

test.for([
  [at(150, 100, '99.00') + at(20, 100, '12'), '99.00 12'],
  [at(20, 100, '10') + at(33.5, 105, '3', 7), '10^3'],
  [at(20, 100, '1') + at(26.7, 105, 'st', 7), '1st'],
  [at(20, 100, '500') + at(20.3, 100, '500'), '500'],
  [at(20, 100, '1') + at(26.7, 100, '1'), '11'],
])('figures are neither joined nor doubled: %#', async ([content, line]) => {
  expect(await linesOf(content)).toEqual([line]);
});

const table = (...rows: Record<number, string>[]) =>
  rows
    .flatMap((row, down) => Object.entries(row).map(([left, text]) => at(+left, 180 - 10 * down, text, 6)))
    .join('');

test.for([
  ['above', { 10: 'Item', 80: 'Out', 130: 'In' }],
  ['to the left of', { 10: 'Item', 60: 'Out', 110: 'In' }],
])('an empty cell keeps its place, with headings %s the figures', async ([, head]) => {
  const rows = [{ 10: 'Rent for', 80: '900' }, { 10: 'May' }, { 10: 'Pay', 130: '2,000' }];
  expect(await linesOf(table({ 10: 'Statement' }, head, ...rows, { 10: 'Thanks' }))).toEqual([
    'Statement',
    '| Item | Out | In |',
    '| Rent for | 900 |  |',
    '| May |  |  |',
    '| Pay |  | 2,000 |',
    'Thanks',
  ]);
});

test('neither a wide figure nor a line across the table moves its columns', async () => {
  const rows = table(
    { 10: 'Day', 40: 'Item', 80: 'Out', 130: 'In' },
    { 10: '1', 40: 'Pay', 150: '5' },
    { 10: 'Carried over from the month before' },
    { 40: 'Pay', 132: '2,000.00' },
    { 40: 'Tea', 80: '3' },
  );
  expect(await linesOf(rows)).toEqual([
    '| Day | Item | Out | In |',
    '| 1 | Pay |  | 5 |',
    'Carried over from the month before',
    '|  | Pay |  | 2,000.00 |',
    '|  | Tea | 3 |  |',
  ]);
});

test('a table with no empty cell stays plain lines', async () => {
  const rows = table({ 10: 'Item', 80: 'Out', 130: 'In' }, { 10: 'Rent', 80: '9', 130: '0' });
  expect(await linesOf(rows)).toEqual(['Item Out In', 'Rent 9 0']);
});

test('a form gives what a person sees in it', async () => {
  const form = annotated(
    '/Subtype /Widget /FT /Tx /T (f1) /TU (Surname) /V (Ruiz)',
    '/Subtype /Widget /FT /Ch /T (country) /Opt [[(17) (Spain)] [(18) (Peru)]] /V (17)',
    '/Subtype /Widget /FT /Tx /T (pin) /Ff 8192 /V (secret)',
    '/Subtype /Widget /FT /Tx /T (unseen) /F 2 /V (secret)',
  );
  expect(await linesOf(PDF_PAGES.words('Form'), form)).toEqual([
    'Form',
    '[Form field f1 (Surname): Ruiz]',
    '[Form field country: Spain]',
  ]);
});

test('struck words are named, and a link is no comment', async () => {
  const marks = annotated(
    '/Subtype /StrikeOut /QuadPoints [18 164 62 164 18 146 62 146]',
    '/Subtype /Link /Contents (Site) /A << /S /URI /URI (https://example.org/) >>',
  );
  expect(await linesOf(at(20, 150, 'No pets') + at(20, 100, 'Quiet'), marks)).toEqual([
    'No pets',
    'Quiet',
    '[Struck out: No pets]',
    '[Link: https://example.org/]',
  ]);
});

test.for(['/Collection << /View /D >>', '/AcroForm << /Fields [] /XFA [(template) 4 0 R] >>'])(
  'a notice that stands in for the content is refused: %s',
  async (catalog) => {
    await expect(linesOf(PDF_PAGES.words('Get Adobe Reader'), { catalog })).rejects.toThrow('adobeOnly');
    expect(await linesOf(PDF_PAGES.words('Lease'), { catalog })).toEqual(['Lease']);
  },
);

// "Will Miller" reaches from 44 to 95.3.
const LINE = at(20, 150, 'Pay Will Miller, today.');
const AREA = '43 146 53 15 re';
const box = (colour = '0 g') => `q ${colour} ${AREA} f Q `;
const mark = (entries: string) => ({ page: `/Annots [<< /Rect [43 140 96 167] ${entries} >>]` });
const QUAD = '/QuadPoints [43 161 96 161 43 146 96 146]';
/** Stripes, for a scan's writing. */
const SCAN = `q 200 0 0 200 0 0 cm BI /W 1 /H 64 /BPC 8 /CS /G /F /AHx ID ${'00ff'.repeat(32)}> EI Q 3 Tr `;

test.for<[string, string, object?]>([
  ['a black box', LINE + box()],
  ['a white box', LINE + box('1 g')],
  ['black behind black letters', box() + LINE],
  ['a box on a dark page', `0 0 0.4 rg 0 0 200 200 re f 1 g ${LINE}${box()}`],
  ['a box on a turned page', LINE + box(), { page: '/Rotate 90' }],
  ['a box over slanting text', `0.8 0.3 -0.3 0.8 60 0 cm ${LINE}${box()}`],
  ['a box on a scan', SCAN + LINE + box()],
  ['a square', LINE, mark('/Subtype /Square /IC [0 0 0]')],
  ['a redaction', LINE, mark('/Subtype /Redact /IC [0 0 0]')],
  ['a black highlight', LINE, mark(`/Subtype /Highlight /C [0 0 0] ${QUAD} /Contents (Will Miller)`)],
  ['a thick pen', LINE, mark('/Subtype /Ink /C [0 0 0] /BS << /W 12 >> /InkList [[43 154 96 154]]')],
  ['a box over a link', LINE + box(), mark('/Subtype /Link /A << /S /URI /URI (mailto:will@example.org) >>')],
])('words are left out under %s', async ([, content, entries]) => {
  expect(await linesOf(content, entries)).toEqual(['Pay [blacked out], today.']);
});

test.for<[string, string, object?]>([
  ['shading', box('0.8 g') + LINE],
  ['a black bar under white letters', `0 0 200 200 re f 1 g ${LINE}`],
  ['pale letters', `1 g 0 0 200 200 re f 0.9 g ${LINE}`],
  ['a frame', `${LINE}${AREA} S`],
  ['a frame that is filled', `${LINE}${AREA} 44 147 51 13 re f*`],
  ['a box that is clipped away', `${LINE}0 0 9 9 re W n ${box()}`],
  ['a path that only clips', `${LINE}${AREA} W n`],
  ['a line through it', `${LINE}20 153 150 1.5 re f`],
  ['a see-through square', LINE, mark('/Subtype /Square /IC [0 0 0] /CA 0.5')],
  ['a hidden square', LINE, mark('/Subtype /Square /IC [0 0 0] /F 2')],
  ['a scan', `q 1 g 0 0 200 200 re f Q ${SCAN}${LINE}`],
  ['unseen text that nothing covers', `${box('0.8 g')}3 Tr ${LINE}`],
])('words are read despite %s', async ([, content, entries]) => {
  expect(await linesOf(content, entries)).toEqual(['Pay Will Miller, today.']);
});

test('a highlight quotes only what can be seen', async () => {
  const yellow = mark(
    '/Subtype /Highlight /C [1 1 0] /QuadPoints [18 161 96 161 18 146 96 146] /Contents (Who?)',
  );
  expect((await linesOf(LINE, yellow))[1]).toBe('[Highlighted: Pay Will Miller]');
  expect(await linesOf(LINE + box(), yellow)).toEqual([
    'Pay [blacked out], today.',
    '[Highlighted: Pay [blacked out]]',
    '[Comment: Who?]',
  ]);
});

test('a label on a box is read, and what lies under it is not', async () => {
  expect((await linesOf(`${LINE}${box()}1 g ${at(58, 151, 'Private', 7)}`)).join(' ')).toMatch(
    /^Pay \[blacked out\], today\. *Private$/,
  );
});

test.for([
  [
    'are stretched to fit a scan',
    '50 Tz (Call ) Tj 150 Tz (5550 ) Tj 60 Tz (at a quiet time) Tj',
    '31 146 42 15',
  ],
  ['stand in cells', '(Call) Tj ET BT 47.5 150 Td (5550 at a quiet time) Tj', '47 146 28 15'],
  ['are justified', '(Call ) Tj ET BT 47.5 150 Td (5550 at a quiet time) Tj', '47 146 28 15'],
  ['are placed one by one', '(Call ) Tj 27.5 0 Td (5550 ) Tj 28.5 0 Td (at a quiet time) Tj', '47 146 28 15'],
])('words that %s are hidden to the letter', async ([, words, area]) => {
  expect(await linesOf(`BT /Latin 12 Tf 20 150 Td ${words} ET ${area} re f`)).toEqual([
    'Call [blacked out] at a quiet time',
  ]);
});

test('a field under a box gives no value', async () => {
  const form = annotated('/Subtype /Square /IC [0 0 0]', '/Subtype /Widget /FT /Tx /T (tax) /V (12345)');
  expect(await linesOf(at(20, 100, 'Form'), form)).toEqual(['Form', '[Form field tax: [blacked out]]']);
});

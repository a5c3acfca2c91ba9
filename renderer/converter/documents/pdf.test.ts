import * as pdfJs from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test, vi } from 'vitest';
import { pdf, PDF_PAGES } from '../../../test/support/documents';
import { readPdf } from './pdf';

vi.mock('../vendor', () => ({
  loadPdfJs: async () => pdfJs,
  vendorUrl: (path) =>
    `${process.cwd()}/node_modules/${path.replace('pdfjs/', 'pdfjs-dist/').replace('pdf.worker', 'legacy/build/$&')}`,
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

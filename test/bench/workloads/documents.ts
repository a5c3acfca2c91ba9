import * as XLSX from '@e965/xlsx';
import { docx, pdf, PDF_PAGES, pptx } from '../../support/documents';
import { bmp, tiff } from '../../support/pictures';
import { lines, Prose, times } from '../prose';
import type { Workload } from '../workload';

const ready = (number: number) => ({
  css: `ul[aria-label=Attachments] li:nth-child(${number}) [draggable=true]`,
  anywhere: true,
});

function makeFiles(): [label: string, name: string, content: string | Buffer][] {
  const prose = new Prose(1);
  const rows = times(5000, (row) => [`${row}`, prose.words(3), `${prose.int(1, 999)}`]);
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows));
  return [
    ['100 KB of text', 'notes.txt', lines(700, () => prose.paragraph())],
    ['a CSV of 5,000 rows', 'rows.csv', rows.join('\n')],
    ['a PDF of 50 pages', 'report.pdf', pdf(times(50, () => PDF_PAGES.words(prose.words(4))))],
    ['a scanned PDF of 5 pages', 'scan.pdf', pdf(times(5, () => PDF_PAGES.scan))],
    ['a Word file of 500 rows', 'letter.docx', docx(prose.paragraph(), rows.slice(0, 500))],
    ['a workbook of 5,000 rows', 'rows.xlsx', XLSX.write(book, { type: 'buffer', bookType: 'xlsx' })],
    ['50 slides', 'talk.pptx', pptx(times(50, () => prose.paragraph()))],
    ['a 4-megapixel BMP', 'picture.bmp', bmp(2000)],
    ['a 4-megapixel TIFF', 'picture.tiff', tiff(2000)],
  ];
}

/** The first also opens the converter; each loads its own decoder. */
export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, note }) {
    const files = makeFiles();
    const app = await launch();
    const at = await app.locate(app.target.composer);
    for (const [index, [label, name, content]] of files.entries()) {
      const file = home.write(`Documents/${name}`, content);
      note(`Attach ${label}`, await app.time(() => app.drop(at, [file]), ready(index + 1)), 'ms');
      await app.settle();
    }
    // A draft is kept, and the other workloads share this home.
    await app.press('Enter');
    await app.settle();
  },
};

import * as XLSX from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org';

export const zip = (entries: Record<string, string>) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(entries).map(([name, text]) => [name, strToU8(text)]))),
  );

export const PDF_PAGES = {
  words: (text: string) => `BT /Latin 14 Tf 20 150 Td (${text}) Tj ET`,
  /** In a font that is named but not embedded, as many Chinese PDFs have it. */
  chinese: (text: string) =>
    `BT /Chinese 14 Tf 20 150 Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`,
  /** Four pixels over the whole page, in the colours of `QUARTERS`. */
  scan: '200 0 0 200 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /RGB /F /AHx ID ff000000ff000000ffffff00> EI',
};

/** `page` and `catalog` are further entries for every page's dictionary, and for the document's. */
export function pdf(pages: string[], { page = '', catalog = '' } = {}): Buffer {
  const fonts =
    '/Latin << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> /Chinese << /Type /Font /Subtype /Type0 ' +
    '/BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 ' +
    '/BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> ' +
    '/FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>';
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${3 + 2 * index} 0 R`).join(' ')}] >>`,
    ...pages.flatMap((content, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Resources << /Font << ${fonts} >> >> /Contents ${4 + 2 * index} 0 R ${page} >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ];
  let file = '%PDF-1.4\n';
  const places = objects.map((object, index) => {
    const place = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const size = objects.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n0000000000 65535 f \n${places.join('')}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}

export function docx(paragraph: string, rows: string[][] = []): Buffer {
  const words = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const table = rows.map(
    (row) => `<w:tr>${row.map((cell) => `<w:tc>${words(cell)}</w:tc>`).join('')}</w:tr>`,
  );
  return docxOf(`${words(paragraph)}<w:tbl>${table.join('')}</w:tbl>`);
}

export function docxOf(body: string): Buffer {
  const names = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"`;
  return zip({ 'word/document.xml': `<w:document ${names}><w:body>${body}</w:body></w:document>` });
}

export function sheetOf(rows: unknown[][]): Buffer {
  return XLSX.write(XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows)), { type: 'buffer' });
}

/** The slides' files are numbered backwards, as after reordering them. */
export function pptx(slides: string[]): Buffer {
  const numbers = slides.map((_, index) => slides.length - index);
  const names = `xmlns:p="${OFFICE}/presentationml/2006/main" xmlns:a="${OFFICE}/drawingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"`;
  return zip({
    'ppt/presentation.xml': `<p:presentation ${names}><p:sldIdLst>${numbers.map((number) => `<p:sldId r:id="s${number}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': `<Relationships>${numbers.map((number) => `<Relationship Id="s${number}" Target="slides/slide${number}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      slides.map((text, index) => [
        `ppt/slides/slide${numbers[index]}.xml`,
        `<p:sld ${names}><p:sp><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:sp></p:sld>`,
      ]),
    ),
  });
}

export function workbook(bookType: XLSX.BookType): Buffer {
  const book = XLSX.utils.book_new();
  const formatted = (v: number, z: string) => ({ t: 'n', v, z });
  const row = [formatted(46082, 'd mmm yyyy'), formatted(0.256, '0.0%'), formatted(1234.5, '"$"#,##0.00')];
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([['Due', 'Share', 'Cost'], row]), 'Budget');
  XLSX.utils.book_append_sheet(
    book,
    XLSX.utils.aoa_to_sheet([['租金', formatted(46082, 'm/d/yy')]]),
    'Second',
  );
  return XLSX.write(book, { type: 'buffer', bookType });
}

/** The container of old Office files and of those with a password, holding one stream of this name. */
export function compound(stream: string): Buffer {
  const container = XLSX.CFB.utils.cfb_new();
  XLSX.CFB.utils.cfb_add(container, stream, Buffer.alloc(64));
  return XLSX.CFB.write(container, { type: 'buffer' });
}

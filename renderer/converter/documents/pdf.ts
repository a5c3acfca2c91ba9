import type { PDFDocumentProxy, PDFPageProxy, PDFWorker } from 'pdfjs-dist';
import type { Bytes, DocumentConversion, EncodedPicture, Size } from '../../../preload/contract/converter';
import { LONGEST_SIDE } from '../../../rpc-bridge/protocol/media-service';
import { encode } from '../pictures/encode';
import { RefusalError } from '../refusal-error';
import { loadPdfJs, vendorUrl } from '../vendor';
import { drawPage } from './pdf-drawing';
import { readPage } from './pdf-text';

/** A scan often carries a line of real text, such as the scanner's stamp or a page number. */
const FEW_CHARACTERS = 100;

let worker: PDFWorker | undefined;

async function withPdf<Result>(
  bytes: Bytes,
  read: (pdf: PDFDocumentProxy) => Promise<Result>,
  options: { maxImageSize?: number } = {},
): Promise<Result> {
  const pdfJs = await loadPdfJs();
  pdfJs.GlobalWorkerOptions.workerSrc = vendorUrl('pdfjs/pdf.worker.min.mjs');
  worker ??= new pdfJs.PDFWorker();
  const task = pdfJs.getDocument({
    data: bytes,
    worker,
    // Without the character maps, Chinese in a font that is not embedded reads as no text at all.
    cMapUrl: vendorUrl('pdfjs/cmaps/'),
    iccUrl: vendorUrl('pdfjs/iccs/'),
    standardFontDataUrl: vendorUrl('pdfjs/standard_fonts/'),
    wasmUrl: vendorUrl('pdfjs/wasm/'),
    useWorkerFetch: true,
    ...options,
  });
  try {
    return await read(await task.promise);
  } catch (error) {
    throw error instanceof pdfJs.PasswordException ? new RefusalError('password') : error;
  } finally {
    await task.destroy();
  }
}

async function mustBeSeen(page: PDFPageProxy, text: string): Promise<boolean> {
  if (text.length >= FEW_CHARACTERS) return false;
  const { OPS } = await loadPdfJs();
  const { fnArray } = await page.getOperatorList();
  const pictures = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  // With no text at all, even lines and shapes count: lettering may have been turned into outlines.
  const marks = text ? pictures : [...pictures, OPS.constructPath, OPS.showText];
  return fnArray.some((operation) => marks.includes(operation));
}

/** A form in XFA, or a portfolio of files, has one page, which asks for Adobe's reader. */
async function isOnlyANotice(pdf: PDFDocumentProxy, text: string): Promise<boolean> {
  if (pdf.numPages > 1) return false;
  const info = (await pdf.getMetadata()).info as Record<string, unknown>;
  const liesElsewhere = info.IsCollectionPresent || (info.IsXFAPresent && !info.IsAcroFormPresent);
  return Boolean(liesElsewhere) && /adobe|acrobat/i.test(text);
}

async function readPages(
  pdf: PDFDocumentProxy,
  barePdf: PDFDocumentProxy,
  enough: number,
): Promise<DocumentConversion> {
  const lines: string[] = [];
  const scans: DocumentConversion['scans'] = [];
  for (let number = 1, length = 0; number <= pdf.numPages && length < enough; number++) {
    const [whole, bare] = await Promise.all([pdf.getPage(number), barePdf.getPage(number)]);
    const { text, added } = await readPage({ whole, bare });
    if (await isOnlyANotice(pdf, text)) throw new RefusalError('adobeOnly');
    length += text.length;
    const scanned = await mustBeSeen(whole, text);
    lines.push(`--- Page ${number} of ${pdf.numPages}${scanned ? ' (given as a picture)' : ''} ---`);
    if (scanned) scans.push({ page: number, line: lines.length });
    for (const line of [text, ...added].join('\n').split('\n')) lines.push(line);
    whole.cleanup();
    bare.cleanup();
  }
  return { kind: 'document', text: lines.join('\n'), scans };
}

export function readPdf(bytes: Bytes, enough: number): Promise<DocumentConversion> {
  // PDF.js takes the bytes away.
  return withPdf(bytes.slice(), (pdf) =>
    withPdf(bytes, (bare) => readPages(pdf, bare, enough), { maxImageSize: 1 }),
  );
}

export function measurePdf(bytes: Bytes): Promise<{ pages: number; size: Size }> {
  return withPdf(bytes, async (pdf) => {
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
    return { pages: pdf.numPages, size: { width, height } };
  });
}

export function drawPdfPages(bytes: Bytes, numbers: number[]): Promise<EncodedPicture[]> {
  return withPdf(bytes, async (pdf) => {
    const pictures: EncodedPicture[] = [];
    for (const number of numbers) {
      const page = await pdf.getPage(number);
      const natural = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(natural.width, natural.height) });
      const { canvas } = await drawPage(page, { viewport });
      pictures.push(encode(canvas, 'photo'));
      page.cleanup();
    }
    return pictures;
  });
}

import type { PDFDocumentProxy, PDFPageProxy, PDFWorker } from 'pdfjs-dist';
import type { Bytes, DocumentConversion, EncodedPicture, Size } from '../../../preload/contract/converter';
import { LONGEST_SIDE } from '../../../rpc-bridge/protocol/media-service';
import { makeCanvas } from '../pictures/canvas';
import { encode } from '../pictures/encode';
import { RefusalError } from '../refusal-error';
import { loadPdfJs, vendorUrl } from '../vendor';
import { annotationLines, pageText } from './pdf-text';

/** A scan often carries a line of real text, such as the scanner's stamp or a page number. */
const FEW_CHARACTERS = 100;

let worker: PDFWorker | undefined;

async function withPdf<Result>(
  bytes: Bytes,
  read: (pdf: PDFDocumentProxy) => Promise<Result>,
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
async function isOnlyANotice(pdf: PDFDocumentProxy): Promise<boolean> {
  if (pdf.numPages > 1) return false;
  const info = (await pdf.getMetadata()).info as Record<string, unknown>;
  const liesElsewhere = info.IsCollectionPresent || (info.IsXFAPresent && !info.IsAcroFormPresent);
  return Boolean(liesElsewhere) && /adobe|acrobat/i.test(await pageText(await pdf.getPage(1)));
}

export function readPdf(bytes: Bytes, enough: number): Promise<DocumentConversion> {
  return withPdf(bytes, async (pdf) => {
    if (await isOnlyANotice(pdf)) throw new RefusalError('adobeOnly');
    const lines: string[] = [];
    const scans: DocumentConversion['scans'] = [];
    for (let number = 1, length = 0; number <= pdf.numPages && length < enough; number++) {
      const page = await pdf.getPage(number);
      const text = await pageText(page);
      length += text.length;
      const scanned = await mustBeSeen(page, text);
      lines.push(`--- Page ${number} of ${pdf.numPages}${scanned ? ' (given as a picture)' : ''} ---`);
      if (scanned) scans.push({ page: number, line: lines.length });
      for (const line of [text, ...(await annotationLines(page))].join('\n').split('\n')) lines.push(line);
      page.cleanup();
    }
    return { kind: 'document', text: lines.join('\n'), scans };
  });
}

export function measurePdf(bytes: Bytes): Promise<{ pages: number; size: Size }> {
  return withPdf(bytes, async (pdf) => {
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
    return { pages: pdf.numPages, size: { width, height } };
  });
}

export function drawPdfPages(bytes: Bytes, numbers: number[]): Promise<EncodedPicture[]> {
  // PDF.js waits for animation frames, which a hidden page never gets. Drawing for print would need none,
  // but leaves out the marks that are not set to print, such as a black box over a name.
  window.requestAnimationFrame = (draw) => {
    queueMicrotask(() => draw(performance.now()));
    return 0;
  };
  return withPdf(bytes, async (pdf) => {
    const pictures: EncodedPicture[] = [];
    for (const number of numbers) {
      const page = await pdf.getPage(number);
      const natural = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(natural.width, natural.height) });
      const { canvas } = makeCanvas(viewport);
      await page.render({ canvas, viewport }).promise;
      pictures.push(encode(canvas, 'photo'));
      page.cleanup();
    }
    return pictures;
  });
}

import type { PDFDocumentProxy, PDFPageProxy, PDFWorker } from 'pdfjs-dist';
import type { Bytes, DocumentConversion, EncodedPicture, Size } from '../../../preload/contract/converter';
import { LONGEST_SIDE } from '../../../rpc-bridge/protocol/media-service';
import { makeCanvas } from '../pictures/canvas';
import { encode } from '../pictures/encode';
import { RefusalError } from '../refusal-error';
import { loadPdfJs, vendorUrl } from '../vendor';
import { hasRightToLeft, ligatureMender, lineInReadingOrder, type Piece } from './right-to-left';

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

interface Annotation {
  fieldName?: string;
  fieldValue?: unknown;
  contentsObj?: { str: string };
}

/** What was typed into a form or a comment is not part of the page's own text. */
async function annotationLines(page: PDFPageProxy): Promise<string[]> {
  const annotations = (await page.getAnnotations()) as Annotation[];
  const lines = annotations.flatMap(({ fieldName, fieldValue, contentsObj }) => {
    const value = [fieldValue]
      .flat()
      .filter((part) => typeof part === 'string')
      .join(', ');
    if (fieldName && value) return [`[Form field ${fieldName}: ${value}]`];
    return contentsObj?.str ? [`[Comment: ${contentsObj.str}]`] : [];
  });
  return [...new Set(lines)];
}

async function glyphsOf(page: PDFPageProxy): Promise<string[]> {
  const { OPS, AnnotationMode } = await loadPdfJs();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  // Between the glyphs stand numbers, which are gaps.
  return (argsArray as [({ unicode: string } | number)[]][])
    .filter((_, index) => fnArray[index] === OPS.showText)
    .flatMap(([glyphs]) => glyphs.flatMap((glyph) => (typeof glyph === 'number' ? [] : glyph.unicode)));
}

async function pageText(page: PDFPageProxy): Promise<string> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  const mend = items.some(({ str }) => hasRightToLeft(str)) ? ligatureMender(await glyphsOf(page)) : null;
  const lines: Piece[][] = [[]];
  for (const { str, transform, hasEOL } of items) {
    lines.at(-1)?.push({ text: mend?.(str) ?? str, left: Number(transform[4]) });
    if (hasEOL) lines.push([]);
  }
  return lines.map(lineInReadingOrder).join('\n').trim();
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

export function readPdf(bytes: Bytes, enough: number): Promise<DocumentConversion> {
  return withPdf(bytes, async (pdf) => {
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
  return withPdf(bytes, async (pdf) => {
    const pictures: EncodedPicture[] = [];
    for (const number of numbers) {
      const page = await pdf.getPage(number);
      const natural = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(natural.width, natural.height) });
      const { canvas } = makeCanvas(viewport);
      // Drawing for display waits for animation frames, which a hidden page never gets.
      await page.render({ canvas, viewport, intent: 'print' }).promise;
      pictures.push(encode(canvas, 'photo'));
      page.cleanup();
    }
    return pictures;
  });
}

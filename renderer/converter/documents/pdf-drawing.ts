import type { PDFPageProxy } from 'pdfjs-dist';
import { makeCanvas } from '../pictures/canvas';

type Options = Omit<Parameters<PDFPageProxy['render']>[0], 'canvas'>;

interface Mark {
  subtype?: string;
  hasAppearance?: boolean;
  rect: [number, number, number, number];
}

/** PDF.js draws nothing for a redaction that brings no look of its own. */
async function drawRedactions(
  page: PDFPageProxy,
  context: CanvasRenderingContext2D,
  { viewport }: Options,
): Promise<void> {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = viewport.transform;
  context.setTransform(a, b, c, d, e, f);
  context.fillStyle = 'black';
  for (const { subtype, hasAppearance, rect } of (await page.getAnnotations()) as Mark[]) {
    const [left, bottom, right, top] = rect;
    if (subtype === 'Redact' && !hasAppearance) context.fillRect(left, bottom, right - left, top - bottom);
  }
}

export async function drawPage(
  page: PDFPageProxy,
  options: Options,
  withRedactions = true,
): Promise<CanvasRenderingContext2D> {
  // PDF.js waits for animation frames, which a hidden page never gets. Drawing for print would need none,
  // but leaves out the marks that are not set to print, such as a black box over a name.
  globalThis.requestAnimationFrame = (draw) => {
    queueMicrotask(() => draw(performance.now()));
    return 0;
  };
  const context = makeCanvas(options.viewport);
  await page.render({ canvas: context.canvas, ...options }).promise;
  if (withRedactions) await drawRedactions(page, context, options);
  return context;
}

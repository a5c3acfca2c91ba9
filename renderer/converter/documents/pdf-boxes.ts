import type { PDFPageProxy } from 'pdfjs-dist';
import { LONGEST_SIDE } from '../../../rpc-bridge/protocol/media-service';
import { loadPdfJs } from '../vendor';
import { drawPage } from './pdf-drawing';
import { lettersOf, type Item, type Letter, type Operations, type Place } from './pdf-letters';

/** One page from two openings of its file. `bare` has no pictures, which are slow to decode. */
export interface TwinPage {
  bare: PDFPageProxy;
  whole: PDFPageProxy;
}

export interface Boxes {
  /** Each item's letters, if any is hidden. */
  letters: Letter[][];
  hidden: Set<Letter>;
  isBlack: (place: Place) => boolean;
}

/** A colour that no box or lettering has, so that white ones show as well. */
const PAPER = 0xcba7dd;
const BLACK = 0;
/** Differences in one channel, of 255. */
const UNSEEN = 8;
const INK = 48;
/** Pixels to a point. Most pages are cleared by the rough look. */
const SCALE = { rough: 0.8, fine: 2 };
const MOST_STEPS = 40;
/** So many pixels tell a box from a ruled line. */
const FIRST_LOOK = 2;

const differs = (one: number, other: number, limit: number): boolean =>
  one !== other &&
  [0, 8, 16].some((bits) => Math.abs(((one >> bits) & 255) - ((other >> bits) & 255)) > limit);

const within = (position: number, size: number): number =>
  Math.max(0, Math.min(size - 1, Math.floor(position) || 0));

/** A pixel's colour, as 0xrrggbb. */
type Layer = (pixel: number) => number;
type Viewport = ReturnType<PDFPageProxy['getViewport']>;
type Filter = (operation: number, args: unknown, isInMark: boolean) => boolean;

function viewportOf(page: PDFPageProxy, scale: number): Viewport {
  const { width, height } = page.getViewport({ scale: 1 });
  return page.getViewport({ scale: Math.min(scale, LONGEST_SIDE / Math.max(width, height)) });
}

/** This leaves out a form's fields, which PDF.js would draw over any box. */
const withoutFields = async (): Promise<{ annotationMode: number }> => ({
  annotationMode: (await loadPdfJs()).AnnotationMode.ENABLE_FORMS,
});

/** Draws what `keeps` lets through. */
async function layerOf(page: PDFPageProxy, viewport: Viewport, keeps: Filter): Promise<Layer> {
  const { OPS } = await loadPdfJs();
  let isInMark = false;
  const operationsFilter = (index: number, { fnArray, argsArray }: Operations): boolean => {
    isInMark ||= fnArray[index] === OPS.beginAnnotation;
    return keeps(fnArray[index] ?? 0, argsArray[index], isInMark);
  };
  const background = `#${PAPER.toString(16)}`;
  const options = { ...(await withoutFields()), viewport, background, operationsFilter };
  const context = await drawPage(page, options, keeps(OPS.beginAnnotation, null, true));
  const pixels = new DataView(
    context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer,
  );
  return (pixel) => pixels.getUint32(4 * pixel) >>> 8;
}

/** Gives the pixels in the middle of a place, whose edges its neighbours may touch. They start at its centre. */
function pixelFinder(viewport: Viewport): (place: Place) => Generator<number> {
  const [width, height] = [Math.round(viewport.width), Math.round(viewport.height)];
  const pixelAt = (point: [number, number]): number => {
    const [x, y] = viewport.convertToViewportPoint(...point) as [number, number];
    return within(y, height) * width + within(x, width);
  };
  return function* (place) {
    yield pixelAt(place(0.5, 0.5));
    const [left, base] = place(0, 0);
    const steps = ([x, y]: [number, number]): number =>
      Math.min(MOST_STEPS, Math.ceil(Math.hypot(x - left, y - base) * viewport.scale) || 1);
    const [columns, rows] = [steps(place(0.6, 0)), steps(place(0, 1))];
    for (let row = 0; row <= rows; row++)
      for (let column = 0; column <= columns; column++)
        yield pixelAt(place(0.2 + (0.6 * column) / columns, row / rows));
  };
}

/** The stretches of neighbouring letters that pass the test. */
function runsOf(letters: Letter[], passes: (letter: Letter) => boolean): Letter[][] {
  const runs: Letter[][] = [[]];
  for (const letter of letters) {
    if (passes(letter)) runs.at(-1)?.push(letter);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

interface Look {
  shapes: Layer;
  /** The stretches of letters that stand on or under a shape, and those of them that make no difference. */
  suspects: Letter[][];
  unseen: Letter[][];
}

/** Compares the page with its shapes and marks alone. */
async function lookAt({ bare, whole }: TwinPage, viewport: Viewport, letters: Letter[][]): Promise<Look> {
  const { OPS } = await loadPdfJs();
  const pixelsIn = pixelFinder(viewport);
  const shapes = await layerOf(
    bare,
    viewport,
    (operation, _, isInMark) => isInMark || operation !== OPS.showText,
  );
  const isOnShape = ({ place }: Letter): boolean =>
    pixelsIn(place)
      .take(FIRST_LOOK)
      .every((pixel) => differs(shapes(pixel), PAPER, UNSEEN));
  const suspects = letters.flatMap((ofItem) => runsOf(ofItem, isOnShape));
  if (suspects.length === 0) return { shapes, suspects, unseen: [] };
  const seen = await layerOf(whole, viewport, () => true);
  const isUnseen = ({ place }: Letter): boolean =>
    pixelsIn(place).every((pixel) => !differs(shapes(pixel), seen(pixel), UNSEEN));
  // A sign such as _ has no ink in its middle, so alone it says nothing.
  const isWording = (run: Letter[]): boolean => run.some(({ character }) => !/\p{P}/u.test(character));
  return { shapes, suspects, unseen: suspects.flatMap((run) => runsOf(run, isUnseen)).filter(isWording) };
}

const NONE: Boxes = { letters: [], hidden: new Set(), isBlack: () => false };

/**
 * Finds the letters that a box hides, by drawing the page. It looks the same there without its text and
 * pictures, yet shows writing there without its shapes and marks. Each drawing is made only if needed.
 */
export async function findBoxes(page: TwinPage, items: Item[]): Promise<Boxes> {
  const { OPS } = await loadPdfJs();
  const isShape: Filter = (operation, args, isInMark) =>
    isInMark ||
    operation === OPS.paintSolidColorImageMask ||
    (operation === OPS.constructPath && (args as unknown[])[0] !== OPS.endPath);
  const operations = await page.bare.getOperatorList(await withoutFields());
  const marks = (await page.bare.getAnnotations()) as { subtype?: string }[];
  const isMarked = marks.some(({ subtype }) => subtype !== 'Link' && subtype !== 'Widget');
  const { fnArray, argsArray } = operations;
  if (!isMarked && !fnArray.some((operation, index) => isShape(operation, argsArray[index], false)))
    return NONE;
  const letters = await lettersOf(items, operations);
  if (!isMarked && (await lookAt(page, viewportOf(page.bare, SCALE.rough), letters)).unseen.length === 0)
    return NONE;

  const viewport = viewportOf(page.bare, SCALE.fine);
  const pixelsIn = pixelFinder(viewport);
  const { shapes, suspects, unseen } = await lookAt(page, viewport, letters);
  const isBlack = (place: Place): boolean =>
    pixelsIn(place).every((pixel) => !differs(shapes(pixel), BLACK, INK));
  if (unseen.length === 0) return { ...NONE, isBlack };

  // A scan's recognised text is unseen too, as is a font that cannot be drawn, but nothing covers them.
  const beneath = await layerOf(page.whole, viewport, (...operation) => !isShape(...operation));
  const hasInk = ({ place }: Letter): boolean => {
    const [first = PAPER, ...rest] = pixelsIn(place).map(beneath);
    return rest.some((colour) => differs(first, colour, INK));
  };
  const hidden = new Set(unseen.filter((run) => run.some(hasInk)).flat());

  // A label that is written on a black box would pass for the letters under it. Those are dark, though.
  const isDark = ({ place }: Letter): boolean =>
    pixelsIn(place).some((pixel) => !differs(beneath(pixel), BLACK, 2 * INK));
  for (const run of suspects.flatMap((onShape) => runsOf(onShape, ({ place }) => isBlack(place))))
    if (run.some((letter) => hidden.has(letter))) for (const letter of run.filter(isDark)) hidden.add(letter);
  return { letters, hidden, isBlack };
}

export const BLACKED_OUT = '[blacked out]';
/** Stands for one hidden character, until a line is put together. */
const GONE = '\uffff';
export const ALL_GONE = /\uffff(?:\s*\uffff)*/g;

/** `text` ends with the item's characters, or with as many others. */
export function masked(text: string, item: Item, letters: Letter[], hidden: Set<Letter>): string {
  const characters = text.split('');
  for (const letter of letters)
    if (text && hidden.has(letter)) characters[text.length - item.str.length + letter.index] = GONE;
  return characters.join('');
}

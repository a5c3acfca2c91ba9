import UTIF, { type IFD } from 'utif2';
import { LIMITS } from '../../../preload/contract/attachment-limits';
import type { Bytes } from '../../../preload/contract/converter';
import { RefusalError } from '../refusal-error';
import { makeCanvas } from './canvas';
import { checkPixels, type Decoded } from './decoded';

const TAGS = {
  subfileType: 't254',
  width: 't256',
  height: 't257',
  bitsPerSample: 't258',
  compression: 't259',
  colours: 't262',
  stripOffsets: 't273',
  orientation: 't274',
  samples: 't277',
  stripLengths: 't279',
  dotsAcross: 't282',
  dotsDown: 't283',
  planes: 't284',
  predictor: 't317',
  tileOffsets: 't324',
  tileLengths: 't325',
  extraSamples: 't338',
};
const GREY = 1;
const YCBCR = 6;
const SEPARATE_PLANES = 2;
const FLOAT_PREDICTOR = 3;
const [OLD_JPEG, JPEG] = [6, 7];
/** None, the three of faxes, LZW, the two JPEGs, the two Deflates, and PackBits. */
const COMPRESSIONS = [1, 2, 3, 4, 5, OLD_JPEG, JPEG, 8, 32_946, 32_773];

const numbers = (page: IFD, tag: keyof typeof TAGS): number[] =>
  (page[TAGS[tag]] as number[] | undefined) ?? [];
const number = (page: IFD, tag: keyof typeof TAGS): number => numbers(page, tag)[0] ?? 0;

/** The matrix that turns each of the orientations 2 to 8 upright. */
const TURNS: Record<number, [number, number, number, number]> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

function upright(image: ImageBitmap, orientation: number): Decoded {
  const { width, height } = image;
  const turn = TURNS[orientation];
  if (!turn) return { image, size: { width, height } };
  const size = turn[0] === 0 ? { width: height, height: width } : { width, height };
  const context = makeCanvas(size);
  context.setTransform(...turn, size.width / 2, size.height / 2);
  context.drawImage(image, -width / 2, -height / 2);
  image.close();
  return { image: context.canvas, size };
}

/** UTIF would fill what is missing with black. */
function checkComplete(page: IFD, length: number): void {
  const lengths = [...numbers(page, 'stripLengths'), ...numbers(page, 'tileLengths')];
  const offsets = [...numbers(page, 'stripOffsets'), ...numbers(page, 'tileOffsets')];
  if (offsets.some((offset, index) => offset + (lengths[index] ?? 0) > length))
    throw new RefusalError('damaged');
}

/** For these UTIF would draw black or noise, and report nothing. */
function checkKnown(page: IFD): void {
  const compression = number(page, 'compression') || 1;
  const isJpeg = compression === JPEG || compression === OLD_JPEG;
  if (
    !COMPRESSIONS.includes(compression) ||
    number(page, 'predictor') === FLOAT_PREDICTOR ||
    (isJpeg ? number(page, 'samples') > 3 : number(page, 'colours') === YCBCR)
  )
    throw new RefusalError('unreadable');
}

/** UTIF unpacks every JPEG to three samples, also a grey scan, for which it would keep room for one. */
function makeRoomForJpeg(page: IFD): void {
  if (number(page, 'compression') === JPEG && number(page, 'colours') === GREY)
    Object.assign(page, { [TAGS.samples]: [3], [TAGS.bitsPerSample]: [8, 8, 8] });
}

/** A fax in normal quality has half as many dots down as across. */
function withSquareDots(page: IFD): ImageBitmapOptions {
  const perInch = (tag: 'dotsAcross' | 'dotsDown'): number => {
    const [dots = 0, inches = 1] = numbers(page, tag).flat();
    return dots / inches;
  };
  const stretch = perInch('dotsAcross') / perInch('dotsDown');
  return stretch > 1.5 && stretch < 2.5
    ? { resizeWidth: page.width, resizeHeight: Math.round(page.height * stretch) }
    : {};
}

/** UTIF cannot read colours that are stored one after another, but it can read each as a grey picture. */
function decodePlanes(buffer: ArrayBuffer, page: IFD): void {
  const samples = number(page, 'samples') || 1;
  const planes = Array.from({ length: samples }, (_, index) => {
    const plane = { ...page, [TAGS.samples]: [1], [TAGS.colours]: [GREY], [TAGS.planes]: [1] } as IFD;
    for (const tag of ['stripOffsets', 'stripLengths', 'tileOffsets', 'tileLengths'] as const) {
      const share = numbers(page, tag).length / samples;
      if (share > 0) plane[TAGS[tag]] = numbers(page, tag).slice(index * share, (index + 1) * share);
    }
    UTIF.decodeImage(buffer, plane);
    return plane.data;
  });
  const step = Math.ceil(number(page, 'bitsPerSample') / 8) || 1;
  const data = new Uint8Array(samples * (planes[0]?.length ?? 0));
  planes.forEach((plane, index) =>
    plane.forEach((byte, at) => (data[(at - (at % step)) * samples + index * step + (at % step)] = byte)),
  );
  Object.assign(page, { data, width: number(page, 'width'), height: number(page, 'height') });
}

/** UTIF gets some kinds of 16-bit picture wrong, and ignores the transparency of a grey one. */
function pixelsOf(page: IFD): ImageData {
  if (number(page, 'bitsPerSample') === 16) {
    const wide = page.data;
    page.data = new Uint8Array(wide.length / 2).map((_, index) => wide[2 * index + 1] ?? 0);
    page[TAGS.bitsPerSample] = numbers(page, 'bitsPerSample').map(() => 8);
  }
  const rgba = new Uint8ClampedArray(UTIF.toRGBA8(page).buffer as ArrayBuffer);
  if (number(page, 'colours') === GREY && number(page, 'samples') === 2)
    for (let pixel = 0; pixel < rgba.length / 4; pixel++) rgba[4 * pixel + 3] = page.data[2 * pixel + 1] ?? 0;
  // It also takes any further sample for transparency, even one that the file says is none.
  if (numbers(page, 'extraSamples')[0] === 0) for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
  // A kind of colour that UTIF does not know comes back with nothing drawn.
  if (!rgba.some(Boolean)) throw new RefusalError('unreadable');
  return new ImageData(rgba, page.width, page.height);
}

export async function* decodeTiff(bytes: Bytes): AsyncGenerator<Decoded> {
  const { buffer } = bytes.slice();
  const isThumbnail = (page: IFD): boolean => number(page, 'subfileType') % 2 === 1;
  const pages = UTIF.decode(buffer).filter((page, index) => index === 0 || !isThumbnail(page));
  if (pages.length === 0) throw new RefusalError('damaged');
  if (pages.length > LIMITS.pages) throw new RefusalError('tooManyPages');
  for (const page of pages) {
    checkPixels({ width: number(page, 'width'), height: number(page, 'height') });
    checkComplete(page, bytes.length);
    checkKnown(page);
    makeRoomForJpeg(page);
  }
  for (let page = pages.shift(); page; page = pages.shift()) {
    if (number(page, 'planes') === SEPARATE_PLANES) decodePlanes(buffer, page);
    else UTIF.decodeImage(buffer, page);
    yield upright(await createImageBitmap(pixelsOf(page), withSquareDots(page)), number(page, 'orientation'));
  }
}

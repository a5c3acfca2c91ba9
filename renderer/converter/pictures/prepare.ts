import type { Bytes, EncodedPicture, PictureConversion, Size } from '../../../preload/contract/converter';
import { makeCanvas } from './canvas';
import { decode, type RecognisedPicture } from './decode';
import type { Decoded } from './decoded';
import { encode, encodeAs, type Look } from './encode';
import { layOut, scaled, type Region } from './layout';

/** Enough to crop a detail out of a photo, and still quick to draw on. */
const WHOLE = { pixels: 24_000_000, side: 32_000 };

/**
 * Providers flatten transparency as they please, often onto black, where dark lettering is lost.
 * White suits all but a picture that is itself nearly white.
 */
function backdropFor({ image }: Decoded): string {
  const sample = makeCanvas({ width: 64, height: 64 });
  sample.drawImage(image, 0, 0, 64, 64);
  const { data } = sample.getImageData(0, 0, 64, 64);
  let light = 0;
  let all = 0;
  for (let index = 0; index < data.length; index += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(index, index + 4);
    all += alpha;
    if (Math.min(red, green, blue) > 215) light += alpha;
  }
  const mostlyClear = all < 0.7 * 255 * 64 * 64;
  return mostlyClear && light > 0.6 * all ? '#333' : '#fff';
}

function draw({ image }: Decoded, size: Size, region: Region, backdrop: string): HTMLCanvasElement {
  const context = makeCanvas(region);
  context.fillStyle = backdrop;
  context.fillRect(0, 0, region.width, region.height);
  context.drawImage(image, -region.left, -region.top, size.width, size.height);
  return context.canvas;
}

function lookOf({ format }: RecognisedPicture): Look {
  return format === 'jpeg' || format === 'heic' ? 'photo' : 'drawing';
}

function backdropOf(page: Decoded, { format }: RecognisedPicture): string {
  return format === 'jpeg' ? '#fff' : backdropFor(page);
}

function release({ image }: Decoded): void {
  if ('close' in image) image.close();
}

function describe(original: Size, pages: number): string {
  if (pages > 1) return `It has ${pages} pages, given in order.`;
  const { size, parts } = layOut(original);
  const order = size.height > size.width ? 'top to bottom' : 'left to right';
  return [
    size.width !== original.width &&
      `Scaled from ${original.width}x${original.height} to ${size.width}x${size.height}.`,
    parts.length > 1 && `Cut into ${parts.length} slightly overlapping parts, ${order}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function preparePicture(bytes: Bytes, found: RecognisedPicture): Promise<PictureConversion> {
  const pictures: EncodedPicture[] = [];
  let note = '';
  let pages = 0;
  for await (const page of decode(bytes, found, (size) => layOut(size).size)) {
    const { size, parts } = layOut(page.size);
    const backdrop = backdropOf(page, found);
    for (const part of parts) pictures.push(encode(draw(page, size, part, backdrop), lookOf(found)));
    note = describe(page.size, ++pages);
    release(page);
  }
  return { kind: 'picture', pictures, pages, note };
}

function wholeSize({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(WHOLE.pixels / (width * height)), WHOLE.side / Math.max(width, height));
  return scaled({ width, height }, scale);
}

/** The first page in one piece, for a person to look at or mark up. */
export async function wholePicture(bytes: Bytes, found: RecognisedPicture): Promise<EncodedPicture> {
  for await (const page of decode(bytes, found, wholeSize)) {
    const size = wholeSize(page.size);
    const canvas = draw(page, size, { left: 0, top: 0, ...size }, backdropOf(page, found));
    release(page);
    return lookOf(found) === 'photo' ? encodeAs(canvas, 'image/jpeg', 0.95) : encodeAs(canvas, 'image/png');
  }
  throw new Error('The picture has no page');
}

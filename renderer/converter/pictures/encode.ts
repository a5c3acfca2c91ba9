import { MEGABYTE } from '../../../preload/contract/attachment-limits';
import type { Bytes, EncodedPicture } from '../../../preload/contract/converter';

/** A `drawing`, such as a screenshot, stays lossless while it is small enough, which keeps text sharp. */
export type Look = 'photo' | 'drawing';

/** Providers cap a whole request at 20 to 30 MB, and every picture is sent again with each turn. */
const AIM_BYTES = MEGABYTE;
const QUALITIES = [0.88, 0.75, 0.6];

export function bytesOf(canvas: HTMLCanvasElement, mimeType: string, quality?: number): Bytes {
  // `toBlob` encodes in idle time, of which a hidden page is given little.
  const address = canvas.toDataURL(mimeType, quality);
  return Uint8Array.fromBase64(address.slice(address.indexOf(',') + 1));
}

export function encodeAs(
  canvas: HTMLCanvasElement,
  mimeType: EncodedPicture['mimeType'],
  quality?: number,
): EncodedPicture {
  const bytes = bytesOf(canvas, mimeType, quality);
  return { bytes, mimeType, width: canvas.width, height: canvas.height };
}

export function encode(canvas: HTMLCanvasElement, look: Look): EncodedPicture {
  const lossless = look === 'drawing' && encodeAs(canvas, 'image/png');
  if (lossless && lossless.bytes.length <= AIM_BYTES) return lossless;
  for (const quality of QUALITIES) {
    const picture = encodeAs(canvas, 'image/jpeg', quality);
    if (picture.bytes.length <= AIM_BYTES) return picture;
  }
  return encodeAs(canvas, 'image/jpeg', 0.5);
}

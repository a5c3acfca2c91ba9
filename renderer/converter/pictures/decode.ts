import { imageSize } from 'image-size';
import type { Bytes, Size } from '../../../preload/contract/converter';
import type { Recognised } from '../recognise';
import { checkPixels, type Decoded } from './decoded';
import { decodeHeic } from './heic';
import { decodeJpegSmaller } from './jpeg';
import { decodeSvg } from './svg';

export type RecognisedPicture = Extract<Recognised, { kind: 'picture' }>;

/** The size at which a picture of this size will be drawn. */
type Fit = (size: Size) => Size;

/** Chromium applies the orientation and the colour profile, and refuses a file that was cut short. */
async function decodeNatively(bytes: Bytes, fit: Fit): Promise<Decoded> {
  const stored = imageSize(bytes);
  checkPixels(stored);
  const { type, width, height, orientation = 1 } = stored;
  const size = orientation > 4 ? { width: height, height: width } : { width, height };
  const eighths = Math.ceil((8 * fit(size).width) / size.width);
  if (type === 'jpg' && eighths < 8) {
    const image = await decodeJpegSmaller(bytes, stored, eighths);
    // Should the two readers of the orientation disagree, Chromium's is the one that was applied.
    const turned = image.displayWidth > image.displayHeight !== width > height;
    return { image, size: turned ? { width: height, height: width } : { width, height } };
  }
  const image = await createImageBitmap(new Blob([bytes]));
  return { image, size: { width: image.width, height: image.height } };
}

/** Page by page, so that only one is in memory. Only a TIFF has more than one. */
export async function* decode(
  bytes: Bytes,
  { format, markup = '' }: RecognisedPicture,
  fit: Fit,
): AsyncGenerator<Decoded> {
  if (format === 'tiff') yield* (await import('./tiff')).decodeTiff(bytes);
  else if (format === 'svg') yield decodeSvg(markup);
  else yield format === 'heic' ? decodeHeic(bytes) : decodeNatively(bytes, fit);
}

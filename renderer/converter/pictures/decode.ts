import { imageSize } from 'image-size';
import type { Bytes } from '../../../preload/contract/converter';
import type { Recognised } from '../recognise';
import { checkPixels, type Decoded } from './decoded';
import { decodeHeic } from './heic';
import { decodeSvg } from './svg';

export type RecognisedPicture = Extract<Recognised, { kind: 'picture' }>;

/** Page by page, so that only one is in memory. Only a TIFF has more than one. */
export async function* decode(
  bytes: Bytes,
  { format, markup = '' }: RecognisedPicture,
): AsyncGenerator<Decoded> {
  if (format === 'tiff') yield* (await import('./tiff')).decodeTiff(bytes);
  else if (format === 'svg') yield decodeSvg(markup);
  else if (format === 'heic') yield decodeHeic(bytes);
  else {
    checkPixels(imageSize(bytes));
    // Chromium applies the orientation and the colour profile, and refuses a file that was cut short.
    const image = await createImageBitmap(new Blob([bytes]));
    yield { image, size: { width: image.width, height: image.height } };
  }
}

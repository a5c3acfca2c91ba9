import { LIMITS } from '../../../preload/contract/attachment-limits';
import type { Size } from '../../../preload/contract/converter';
import { RefusalError } from '../refusal-error';

/** One upright picture. `size` is the original's; `image` may have been decoded smaller. */
export interface Decoded {
  size: Size;
  image: ImageBitmap | VideoFrame | HTMLImageElement | HTMLCanvasElement;
}

export function checkPixels({ width, height }: Size): void {
  if (!(width > 0 && height > 0)) throw new RefusalError('damaged');
  if (width * height > LIMITS.pixels) throw new RefusalError('tooManyPixels');
}

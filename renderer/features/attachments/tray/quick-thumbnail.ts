import { imageSize } from 'image-size';
import { decodeJpegSmaller } from '../../../converter/pictures/jpeg';

const HEADER_BYTES = 256 * 1024;
const MOST_PIXELS = 64_000_000;

/** A glimpse of a photo while the converter is still starting. Null for anything else. */
export async function quickThumbnail(file: Blob): Promise<VideoFrame | null> {
  if (file.type !== 'image/jpeg') return null;
  try {
    const { type, width, height } = imageSize(
      new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()),
    );
    if (type !== 'jpg' || width * height > MOST_PIXELS || file.size > MOST_PIXELS) return null;
    return await decodeJpegSmaller(await file.arrayBuffer(), { width, height }, 1);
  } catch {
    // The converter will say what is wrong with it.
    return null;
  }
}

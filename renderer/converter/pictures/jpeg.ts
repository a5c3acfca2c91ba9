import type { Size } from '../../../preload/contract/converter';

/** A JPEG can be decoded at so many eighths of its `stored` size, in a fraction of the time and memory. */
export async function decodeJpegSmaller(
  data: BufferSource,
  stored: Size,
  eighths: number,
): Promise<VideoFrame> {
  const decoder = new ImageDecoder({
    type: 'image/jpeg',
    data,
    desiredWidth: Math.ceil((stored.width * eighths) / 8),
    desiredHeight: Math.ceil((stored.height * eighths) / 8),
  });
  return (await decoder.decode().finally(() => decoder.close())).image;
}

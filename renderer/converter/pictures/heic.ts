import type { Bytes } from '../../../preload/contract/converter';
import { RefusalError } from '../refusal-error';
import { loadLibheif } from '../vendor';
import { checkPixels, type Decoded } from './decoded';

// One decoder frees its previous file as it opens the next.
let decoder: InstanceType<Awaited<ReturnType<typeof loadLibheif>>['HeifDecoder']> | undefined;

export async function decodeHeic(bytes: Bytes): Promise<Decoded> {
  decoder ??= new (await loadLibheif()).HeifDecoder();
  const images = decoder.decode(bytes);
  try {
    const primary = images.find((image) => image.is_primary()) ?? images[0];
    if (!primary) throw new RefusalError('damaged');
    const size = { width: primary.get_width(), height: primary.get_height() };
    checkPixels(size);
    const pixels = await new Promise<ImageData | null>((resolve) =>
      primary.display(new ImageData(size.width, size.height), resolve),
    );
    if (!pixels) throw new RefusalError('unreadable');
    return { size, image: await createImageBitmap(pixels) };
  } finally {
    for (const image of images) image.free();
  }
}

import type { Size } from '../../../preload/contract/converter';
import type { Made, Picture, PictureJob } from '../../../preload/contract/workshop';
import { makeCanvas } from '../pictures/canvas';
import { decode } from '../pictures/decode';
import { bytesOf } from '../pictures/encode';
import { scaled } from '../pictures/layout';
import { recognise } from '../recognise';
import { MistakeError } from './mistake-error';

const MIME_TYPES = { jpg: 'image/jpeg', png: 'image/png', webp: 'image/webp' };
const QUALITY = 0.92;
const LONGEST_WEBP_SIDE = 16_383;

export async function changePicture(job: PictureJob): Promise<Made & Size & Pick<Picture, 'format'>> {
  const { file, maxWidth = Infinity, maxHeight = Infinity, rotate = 0 } = job;
  const found = await recognise(file);
  if (found.kind !== 'picture') throw new MistakeError(`${file.name} is not a picture.`);
  const format = job.format ?? (found.format === 'jpeg' || found.format === 'heic' ? 'jpg' : 'png');
  const turned = ({ width, height }: Size): Size =>
    rotate % 180 === 0 ? { width, height } : { width: height, height: width };
  const fit = ({ width, height }: Size): Size => {
    const most = turned({ width: maxWidth, height: maxHeight });
    return scaled({ width, height }, Math.min(1, most.width / width, most.height / height));
  };

  for await (const { image, size } of decode(file.bytes, found, fit)) {
    const drawn = fit(size);
    const { width, height } = turned(drawn);
    if (format === 'webp' && Math.max(width, height) > LONGEST_WEBP_SIDE)
      throw new MistakeError(`${file.name} is too large for WebP. Choose jpg or png, or shrink it.`);
    const context = makeCanvas({ width, height });
    context.fillStyle = format === 'jpg' ? '#fff' : 'transparent';
    context.fillRect(0, 0, width, height);
    context.translate(width / 2, height / 2);
    context.rotate((rotate * Math.PI) / 180);
    context.drawImage(image, -drawn.width / 2, -drawn.height / 2, drawn.width, drawn.height);
    if ('close' in image) image.close();
    const bytes = bytesOf(context.canvas, MIME_TYPES[format], QUALITY);
    if (bytes.length === 0) throw new MistakeError(`${file.name} is too large to save. Shrink it.`);
    const notes = found.format === 'tiff' || found.format === 'gif' ? ['first page or frame only'] : [];
    return { kind: 'made', bytes, format, width, height, notes };
  }
  throw new Error('The picture has no page');
}

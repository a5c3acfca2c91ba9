import { LONGEST_SIDE } from '../../../rpc-bridge/protocol/media-service';
import { RefusalError } from '../refusal-error';
import type { Decoded } from './decoded';
import { scaled } from './layout';

/** An icon that calls itself 24 pixels wide loses nothing by being drawn large enough to see. */
const SHORTEST_DRAWING = 1024;

/** As an image, an SVG runs no script and loads nothing from elsewhere. */
export async function decodeSvg(markup: string): Promise<Decoded> {
  const svg = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  if (svg.querySelector('parsererror')) throw new RefusalError('damaged');
  // One copied out of a web page often names no namespace.
  if (!svg.namespaceURI) return decodeSvg(markup.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"'));

  const image = new Image();
  const source = new XMLSerializer().serializeToString(svg);
  // From a blob, one with HTML labels, as diagram programs write them, could not be read back off a canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const longest = Math.max(image.width, image.height);
  const wanted = Math.min(Math.max(longest, SHORTEST_DRAWING), 4 * LONGEST_SIDE);
  return { image, size: scaled(image, wanted / longest) };
}

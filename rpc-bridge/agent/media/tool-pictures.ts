import type { ToolResultEvent } from '@earendil-works/pi-coding-agent';
import type { mediaService } from '../../protocol/media-service';
import type { Remote } from '../../protocol/service';

type Content = ToolResultEvent['content'];

/** A picture that cannot be decoded is put into words, since a provider would refuse the chat from then on. */
export async function prepareToolPictures(
  content: Content,
  converter: Remote<typeof mediaService>,
): Promise<Content> {
  const prepared = content.map(async (part): Promise<Content> => {
    if (part.type !== 'image') return [part];
    const reading = await converter.preparePicture({ data: part.data });
    if (reading.kind !== 'picture')
      return [{ type: 'text', text: '[The tool returned a picture that could not be read.]' }];
    return reading.note ? [...reading.images, { type: 'text', text: `[${reading.note}]` }] : reading.images;
  });
  return (await Promise.all(prepared)).flat();
}

import { isUtf8 } from 'node:buffer';
import type { Content } from '../../preload/contract/changes';
import type { Bytes } from '../../preload/contract/converter';
import type { Converter } from '../attachments/converter';

const LONGEST_TEXT = 8e6;

/** A stored version as it can be compared: its text, a document's text, or a picture. */
export async function contentOf(name: string, bytes: Bytes, converter: Converter): Promise<Content> {
  if (isUtf8(bytes) && !bytes.includes(0) && !/\.(pdf|svg|rtf)$/i.test(name))
    return bytes.length > LONGEST_TEXT ? null : { kind: 'text', text: new TextDecoder().decode(bytes) };
  const converted = await converter.run((api) => api.convert({ name, bytes }));
  if (converted.kind === 'document') return { kind: 'text', text: converted.text };
  if (converted.kind !== 'picture') return null;
  // A long picture is converted in parts, and previewed whole.
  const whole = converted.pictures.length > 1 && (await converter.run((api) => api.preview({ name, bytes })));
  const picture = whole && whole.kind === 'picture' ? whole.picture : converted.pictures[0];
  return picture ? { kind: 'picture', picture } : null;
}

import type { Bytes, DecodedText } from '../../../preload/contract/converter';
import { encodingOf } from './encodings';

/** Null for bytes that are not text. */
export async function decodeText(bytes: Bytes, declared?: string): Promise<DecodedText | null> {
  const encoding = declared ? { label: declared, guessed: false } : await encodingOf(bytes);
  if (!encoding) return null;
  // Unlike TextDecoder, FileReader takes the byte order of UTF-16 from the file's mark.
  const reader = new FileReader();
  reader.readAsText(new Blob([bytes]), encoding.label);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return { text: (reader.result as string).replace(/\r\n?/g, '\n'), guessed: encoding.guessed };
}

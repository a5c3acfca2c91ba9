import type { Bytes } from '../../../preload/contract/converter';
import { loadJschardet } from '../vendor';
import { encodingsFor } from './encodings';

const ENCODINGS = encodingsFor(navigator.languages);

async function detectEncoding(bytes: Bytes): Promise<string | null> {
  // The detector takes text that starts with "BM" or "MZ" for a picture or a program, so it is not shown the first letter.
  const sample = /[a-z]/i.test(String.fromCharCode(bytes[0] ?? 0)) ? bytes.with(0, 0x20) : bytes;
  const { encoding } = (await loadJschardet()).chardet.detect(sample, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    maxBytes: bytes.length,
  });
  return encoding && (ENCODINGS[encoding] ?? 'utf-8');
}

/** Null for bytes that are not text. */
export async function decodeText(bytes: Bytes, declared?: string): Promise<string | null> {
  const encoding = declared ?? (await detectEncoding(bytes));
  if (!encoding) return null;
  // Unlike TextDecoder, FileReader takes the byte order of UTF-16 from the file's mark.
  const reader = new FileReader();
  reader.readAsText(new Blob([bytes]), encoding);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return (reader.result as string).replace(/\r\n?/g, '\n');
}

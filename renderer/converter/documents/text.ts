import type { Bytes, DecodedText } from '../../../preload/contract/converter';
import { loadJschardet } from '../vendor';
import { ENCODINGS, likeliest } from './encodings';

async function encodingOf(bytes: Bytes): Promise<ReturnType<typeof likeliest>> {
  // The detector takes text that starts with "BM" or "MZ" for a picture or a program, so it is not shown the first letter.
  const sample = /[a-z]/i.test(String.fromCharCode(bytes[0] ?? 0)) ? bytes.with(0, 0x20) : bytes;
  const findings = (await loadJschardet()).chardet.detectAll(sample, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    ignoreThreshold: true,
    maxBytes: bytes.length,
  });
  return likeliest(findings, bytes, navigator.languages);
}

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

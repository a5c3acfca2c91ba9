import type { Bytes } from '../../../preload/contract/converter';
import { loadJschardet } from '../vendor';

/**
 * The detector's name for each encoding, and the web's. Windows-1250 and -1254 are left out: in a short
 * file they cannot be told from Windows-1252, and the wrong one changes letters without a sign. So is
 * UTF-16 without its mark, for which the detector takes a short text with one stray zero byte.
 */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
};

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

import type { Bytes } from '../../../preload/contract/converter';
import { loadJschardet } from '../vendor';

/** The detector's names, and the web's. */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  cp874: 'windows-874',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp866: 'ibm866',
  'koi8-r': 'koi8-r',
  'mac-roman': 'macintosh',
};

/** English with a few foreign names scores well in several code pages, and nearly the same in each. */
const TIE = 0.95;

/** Null for bytes that are not text. */
export async function encodingOf(bytes: Bytes): Promise<{ label: string; guessed: boolean } | null> {
  const { chardet } = await loadJschardet();
  // The detector takes text that starts with "BM" or "MZ" for a picture or a program, so it is not shown the first letter.
  const sample = /[a-z]/i.test(String.fromCharCode(bytes[0] ?? 0)) ? bytes.with(0, 0x20) : bytes;
  const [best, next] = chardet.detectAll(sample, {
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
    maxBytes: bytes.length,
  });
  const label = LABELS[best?.encoding ?? ''];
  if (!best || !label) return null;
  const isTie = (next?.confidence ?? 0) >= best.confidence * TIE;
  return { label, guessed: isTie || best.confidence < chardet.MINIMUM_THRESHOLD };
}

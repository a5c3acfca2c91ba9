import { fileTypeFromBuffer } from 'file-type';
import type { Bytes, DecodedText, Source } from '../../preload/contract/converter';
import { decodeText } from './documents/text';
import { listArchive } from './documents/archive';
import { RefusalError } from './refusal-error';
import { loadSheetJs } from './vendor';

export type PictureFormat = 'png' | 'jpeg' | 'webp' | 'gif' | 'heic' | 'avif' | 'bmp' | 'tiff' | 'svg';

export type Recognised =
  | { kind: 'picture'; format: PictureFormat; markup?: string }
  | (DecodedText & { kind: 'text' })
  | { kind: 'pdf' | 'word' | 'sheets' | 'slides' | 'open-document' | 'other' };

const PICTURE_FORMATS: Record<string, PictureFormat> = {
  png: 'png',
  apng: 'png',
  jpg: 'jpeg',
  webp: 'webp',
  gif: 'gif',
  heic: 'heic',
  avif: 'avif',
  bmp: 'bmp',
  tif: 'tiff',
};

const BINARY_NAME =
  /\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?|pdf|docx|xlsx|pptx|od[tsp]|pages|numbers)$/i;
const SVG_START = /^(?:\s|<\?[^>]*>|<!--(?:(?!-->)[^])*-->|<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>)*<svg[\s>]/;

const startsWith = (bytes: Bytes, signature: number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

function recogniseArchive({ name, bytes }: Source): Recognised {
  const archive = listArchive(bytes);
  const has = (pattern: RegExp): boolean => archive.names.some((entry) => pattern.test(entry));
  const opened = (kind: 'word' | 'sheets' | 'slides' | 'open-document'): Recognised => {
    archive.checkSize();
    return { kind };
  };
  if (has(/^word\/document\d*\.xml$/)) return opened('word');
  if (has(/^xl\/workbook\.(xml|bin)$/)) return opened('sheets');
  if (has(/^ppt\/presentation\.xml$/)) return opened('slides');
  if (has(/^content\.xml$/) && has(/^mimetype$/)) {
    archive.checkSize();
    if (archive.text('META-INF/manifest.xml').includes('encryption-data')) throw new RefusalError('password');
    return { kind: archive.text('mimetype').includes('spreadsheet') ? 'sheets' : 'open-document' };
  }
  if (has(/^encrypted-package$/) || has(/^\.iwph$/)) throw new RefusalError('password');
  if (has(/^Index\/Document\.iwa$/) || /\.(pages|numbers)$/i.test(name)) {
    if (has(/^Index\/Slide/)) throw new RefusalError('appleKeynote');
    // Pages and Numbers share one container, and only the name tells them apart.
    throw new RefusalError(/\.numbers$/i.test(name) ? 'appleNumbers' : 'applePages');
  }
  return { kind: 'other' };
}

/** The container of Office before 2007, and of any Office file with a password. */
async function recogniseCompound(bytes: Bytes): Promise<Recognised> {
  const reader = (await loadSheetJs()).CFB as {
    read(bytes: Bytes, options: object): { FullPaths: string[] };
  };
  const streams = reader
    .read(bytes, { type: 'buffer' })
    .FullPaths.map((path) => path.replace(/^[^/]*\//, ''));
  if (streams.includes('EncryptedPackage')) throw new RefusalError('password');
  if (streams.includes('WordDocument')) throw new RefusalError('oldWord');
  if (streams.includes('PowerPoint Document')) throw new RefusalError('oldPowerPoint');
  return { kind: streams.includes('Workbook') || streams.includes('Book') ? 'sheets' : 'other' };
}

async function recogniseContent(source: Source): Promise<Recognised> {
  const { bytes, cut } = source;
  // The directory of either container may lie beyond the part that was read.
  if (startsWith(bytes, [0x50, 0x4b, 3, 4])) return cut ? { kind: 'other' } : recogniseArchive(source);
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) return cut ? { kind: 'other' } : recogniseCompound(bytes);

  const extension = (await fileTypeFromBuffer(bytes))?.ext ?? '';
  // Some web servers put a few stray bytes before a PDF, and every reader forgives them.
  const isPaddedPdf =
    /\.pdf$/i.test(source.name) && String.fromCharCode(...bytes.subarray(0, 1024)).includes('%PDF-');
  if (extension === 'pdf' || extension === 'ai' || isPaddedPdf) return { kind: 'pdf' };
  const format = PICTURE_FORMATS[extension];
  // "BM" and "GIF" also begin ordinary words, as in a table headed "BMI".
  const couldBeText = (format === 'bmp' || format === 'gif') && !bytes.subarray(0, 1024).includes(0);
  if (format && !couldBeText) return { kind: 'picture', format };

  const decoded = await decodeText(bytes);
  if (!decoded) return { kind: 'other' };
  const { text } = decoded;
  if (SVG_START.test(text.slice(0, 8192))) return { kind: 'picture', format: 'svg', markup: text };
  return { kind: 'text', ...decoded };
}

/** By content, whatever the name says. The name only tells a broken file from one of an unknown kind. */
export async function recognise(source: Source): Promise<Recognised> {
  const found = await recogniseContent(source);
  const namedAsReadable = BINARY_NAME.test(source.name);
  if (source.cut && (found.kind !== 'other' || namedAsReadable)) throw new RefusalError('tooLarge');
  if (namedAsReadable && found.kind === 'text') throw new RefusalError('misnamed');
  if (namedAsReadable && found.kind === 'other') throw new RefusalError('unreadable');
  return found;
}

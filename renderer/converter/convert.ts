import type { Bytes, Conversion, DocumentConversion, Source } from '../../preload/contract/converter';
import { openDocumentText } from './documents/open-document';
import { readPdf } from './documents/pdf';
import { readSheets, sheetsText } from './documents/sheets';
import { slidesText } from './documents/slides';
import { wordText } from './documents/word';
import { preparePicture } from './pictures/prepare';
import { recognise } from './recognise';
import { RefusalError } from './refusal-error';

/** Each gives Markdown. */
export const PROSE_READERS = {
  word: wordText,
  slides: slidesText,
  'open-document': openDocumentText,
} satisfies Record<string, (bytes: Bytes) => string | Promise<string>>;

function plainDocument(text: string, enough: number): DocumentConversion {
  if (!/\S/.test(text)) throw new RefusalError('empty');
  return { kind: 'document', text: text.slice(0, enough), scans: [] };
}

export async function convert({
  enough = Infinity,
  ...source
}: Source & { enough?: number }): Promise<Conversion> {
  const found = await recognise(source);
  switch (found.kind) {
    case 'picture':
      return { ...(await preparePicture(source.bytes, found)), markup: found.markup };
    case 'pdf':
      return readPdf(source.bytes, enough);
    case 'sheets':
      return plainDocument(sheetsText(await readSheets(source.bytes)), enough);
    case 'text':
      return { ...plainDocument(found.text, enough), guessed: found.guessed };
    case 'other':
      return { kind: 'other' };
    default:
      return plainDocument(await PROSE_READERS[found.kind](source.bytes), enough);
  }
}

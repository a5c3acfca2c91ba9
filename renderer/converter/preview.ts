import type { DecodedText, Preview, Source, Table } from '../../preload/contract/converter';
import { PROSE_READERS } from './convert';
import { inertPage } from './documents/html';
import { measurePdf } from './documents/pdf';
import { readDelimited, readSheets, type Sheet } from './documents/sheets';
import { wholePicture } from './pictures/prepare';
import { recognise } from './recognise';

const SHOWN = { characters: 200_000, rows: 500, columns: 50 };

function prose(kind: 'markdown' | 'text', { text, guessed }: DecodedText): Preview {
  return { kind, text: text.slice(0, SHOWN.characters), cut: text.length > SHOWN.characters, guessed };
}

function table({ name, rows, lacksResults }: Sheet): Table {
  const shown = rows.slice(0, SHOWN.rows);
  return {
    name,
    lacksResults,
    rows: shown.map((row) => row.slice(0, SHOWN.columns)),
    cut: rows.length > SHOWN.rows || shown.some((row) => row.length > SHOWN.columns),
  };
}

async function previewText(name: string, { text, guessed }: DecodedText): Promise<Preview> {
  if (/\.html?$/i.test(name)) return inertPage(text);
  if (/\.[ct]sv$/i.test(name))
    return { kind: 'tables', tables: (await readDelimited(text, SHOWN.rows + 1)).map(table), guessed };
  return prose(/\.(md|markdown)$/i.test(name) ? 'markdown' : 'text', { text, guessed });
}

export async function preview(source: Source): Promise<Preview> {
  const found = await recognise(source);
  switch (found.kind) {
    case 'picture':
      return { kind: 'picture', picture: await wholePicture(source.bytes, found) };
    case 'pdf':
      return { kind: 'pdf', ...(await measurePdf(source.bytes)) };
    case 'sheets':
      return { kind: 'tables', tables: (await readSheets(source.bytes, SHOWN.rows + 1)).map(table) };
    case 'text':
      return previewText(source.name, found);
    case 'other':
      return { kind: 'other' };
    default:
      return prose('markdown', { text: await PROSE_READERS[found.kind](source.bytes) });
  }
}

import fs from 'node:fs/promises';
import path from 'node:path';
import { LIMITS, refused, type Refused } from '../../preload/contract/attachment-limits';
import type { Incoming } from '../../preload/contract/attachments';
import type { Source } from '../../preload/contract/converter';
import type { Converter } from './converter';
import { sourceInMemory, sourceOnDisk, sourceOnWeb } from './sources';
import type { Prepared } from './store';

export const READ_IN_PARTS =
  'This is too long to include here. Read it from its location with the read tool, in parts (offset and limit).';
const NOT_INCLUDED = 'Its content is not included here. Use your tools on its location.';
const MARKED = 'The user drew marks on this picture.';
/** Even the name of a picture may give away what was taken out of it. */
const CONCEALED_NAME = 'Edited picture';

function textOrPointer(text: string): Pick<Prepared, 'text' | 'long'> {
  return Buffer.byteLength(text) > LIMITS.documentTextBytes ? { text: READ_IN_PARTS, long: true } : { text };
}

/** The source is fetched once its turn has come, so fifty files are never in memory together. */
function convert(converter: Converter, fetch: () => Source | Refused | Promise<Source | Refused>) {
  return converter.run(async (api): Promise<Prepared | Refused> => {
    const source = await fetch();
    if ('refusal' in source) return source;
    const { name, bytes } = source;
    const result = await api.convert({ ...source, enough: LIMITS.documentTextBytes + 1 });
    switch (result.kind) {
      case 'refused':
        return result;
      case 'other':
        return { kind: 'file', name, text: NOT_INCLUDED, pictures: [] };
      case 'picture':
        return {
          kind: 'picture',
          name,
          text: result.note,
          pictures: result.pictures,
          markable: result.pages === 1,
        };
      case 'document': {
        const body =
          result.scans.length > LIMITS.pages
            ? { text: READ_IN_PARTS, long: true }
            : textOrPointer(result.text);
        const pages = body.long ? [] : result.scans.map(({ page }) => page);
        const drawn = pages.length > 0 ? await api.drawPages({ bytes, pages }) : undefined;
        return drawn?.kind === 'refused'
          ? drawn
          : { kind: 'document', name, ...body, guessed: result.guessed, pictures: drawn?.pictures ?? [] };
      }
    }
  });
}

async function fromDisk(converter: Converter, location: string): Promise<Prepared | Refused> {
  const isFolder = (await fs.stat(location).catch(() => undefined))?.isDirectory();
  if (isFolder)
    return {
      kind: 'folder',
      name: path.basename(location) || location,
      location,
      text: NOT_INCLUDED,
      pictures: [],
    };
  const prepared = await convert(converter, () => sourceOnDisk(location));
  return prepared.kind === 'refused' ? prepared : { ...prepared, location };
}

async function fromMemory(converter: Converter, source: Source | Refused): Promise<Prepared | Refused> {
  if ('refusal' in source) return source;
  const prepared = await convert(converter, () => source);
  return prepared.kind === 'refused' ? prepared : { ...prepared, original: source.bytes, needsPlace: true };
}

export async function prepare(converter: Converter, incoming: Incoming): Promise<Prepared | Refused> {
  switch (incoming.from) {
    case 'disk':
      return fromDisk(converter, incoming.path);
    case 'memory':
      return fromMemory(converter, sourceInMemory(incoming.name, incoming.bytes));
    case 'web': {
      const prepared = await fromMemory(converter, await sourceOnWeb(incoming.name, incoming.url));
      // A site that wants a sign-in answers with a page instead.
      return prepared.kind === 'picture' || prepared.kind === 'refused' ? prepared : refused('notDownloaded');
    }
    case 'paste': {
      const { name, text } = incoming;
      const original = Buffer.from(text);
      if (original.length > LIMITS.fileBytes) return refused('tooLarge');
      return { kind: 'paste', name, ...textOrPointer(text), pictures: [], original, needsPlace: true };
    }
    case 'mark-up': {
      const { name, bytes, location, concealed } = incoming;
      const prepared = await fromMemory(converter, sourceInMemory(name, bytes));
      if (prepared.kind === 'refused') return prepared;
      if (concealed) return { ...prepared, name: CONCEALED_NAME, needsPlace: false };
      return { ...prepared, text: `${MARKED} ${prepared.text}`.trim(), location, needsPlace: !location };
    }
  }
}

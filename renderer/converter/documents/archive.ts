import { strFromU8, unzipSync } from 'fflate';
import { LIMITS } from '../../../preload/contract/attachment-limits';
import type { Bytes } from '../../../preload/contract/converter';
import { RefusalError } from '../refusal-error';

export interface Archive {
  names: string[];
  /** Refuses by the sizes in the directory, before anything is unpacked. */
  checkSize(): void;
  /** Empty for an entry that is not there. */
  text(name: string): string;
}

export function listArchive(bytes: Bytes): Archive {
  const names: string[] = [];
  let unpackedBytes = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      unpackedBytes += originalSize;
      return false;
    },
  });
  return {
    names,
    checkSize() {
      if (unpackedBytes > LIMITS.unpackedBytes) throw new RefusalError('unpacksTooLarge');
    },
    text(wanted) {
      const entry = unzipSync(bytes, { filter: ({ name }) => name === wanted })[wanted];
      return entry ? strFromU8(entry) : '';
    },
  };
}

/** The XML entries whose names match, unpacked in one pass and parsed when asked for. */
export function unpackXml(bytes: Bytes, names: RegExp): (name: string) => Document | null {
  const entries = unzipSync(bytes, { filter: ({ name }) => names.test(name) });
  return (name) => {
    const entry = entries[name];
    if (!entry) return null;
    const xml = new DOMParser().parseFromString(strFromU8(entry), 'application/xml');
    if (xml.querySelector('parsererror')) throw new RefusalError('damaged');
    return xml;
  };
}

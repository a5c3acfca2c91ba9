import { t } from '../../../../locales/attachments';
import { LIMITS, refused, type Refused } from '../../../../preload/contract/attachment-limits';
import type { Incoming } from '../../../../preload/contract/attachments';
import { lastNameIn } from '../../../ui/last-name';
import { bytesIn, nameIn, pictureAddress } from './picture-address';

/** Something on its way to becoming an attachment. */
export interface Arrival {
  name: string;
  incoming: () => Incoming | Refused | Promise<Incoming | Refused>;
  /** For a thumbnail before the converter has answered. */
  file?: Blob;
}

export function arrivalAt(path: string): Arrival {
  return { name: lastNameIn(path), incoming: () => ({ from: 'disk', path }) };
}

export function arrivalOf(file: File): Arrival {
  const path = window.pinyon.pathOf(file);
  if (path) return { ...arrivalAt(path), file };
  // Chromium gives this name to every picture on the clipboard.
  const name = file.name.replace(/^image(?=\.png$)/, t('pastedPicture'));
  return {
    name,
    file,
    async incoming() {
      if (file.size > LIMITS.fileBytes) return refused('tooLarge');
      const buffer = await file.arrayBuffer().catch(() => null);
      return buffer ? { from: 'memory', name, bytes: new Uint8Array(buffer) } : refused('noAccess');
    },
  };
}

export function pastedText(text: string): Arrival {
  const name = t('pastedText');
  return { name, incoming: () => ({ from: 'paste', name, text }) };
}

/** Some browsers hand over a dragged picture as its address, with no file. */
export function draggedPicture(data: DataTransfer): Arrival | null {
  const url = pictureAddress(data.getData('text/uri-list'), data.getData('text/html'));
  if (!url) return null;
  if (url.protocol === 'data:') {
    const name = t('picture');
    return { name, incoming: () => ({ from: 'memory', name, bytes: bytesIn(url) }) };
  }
  const name = nameIn(url) || t('picture');
  return { name, incoming: () => ({ from: 'web', name, url: url.href }) };
}

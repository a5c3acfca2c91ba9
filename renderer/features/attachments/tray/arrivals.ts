import { t } from '../../../../locales/attachments';
import { LIMITS, refused, type Refused } from '../../../../preload/contract/attachment-limits';
import type { Incoming } from '../../../../preload/contract/attachments';
import { lastNameIn } from '../../../ui/last-name';

/** Something on its way to becoming an attachment. */
export interface Arrival {
  name: string;
  incoming: () => Incoming | Refused | Promise<Incoming | Refused>;
  /** For a thumbnail before the converter has answered. */
  file?: Blob;
}

const PICTURE_ADDRESS = /^data:image\/|\.(png|jpe?g|webp|gif|avif|svg|bmp)(\?|#|$)/i;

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

function bytesIn(dataAddress: string): Uint8Array<ArrayBuffer> {
  const comma = dataAddress.indexOf(',');
  const data = decodeURIComponent(dataAddress.slice(comma + 1));
  return dataAddress.slice(0, comma).endsWith(';base64')
    ? Uint8Array.fromBase64(data)
    : new TextEncoder().encode(data);
}

/** Some browsers hand over a dragged picture as its address, with no file. */
export function draggedPicture(data: DataTransfer): Arrival | null {
  const link =
    data
      .getData('text/uri-list')
      .split(/\r?\n/)
      .find((line) => !line.startsWith('#')) ?? '';
  const [, inMarkup] = /<img\s(?:[^>]*?\s)?src="([^"]+)"/i.exec(data.getData('text/html')) ?? [];
  const url = URL.parse(inMarkup?.replaceAll('&amp;', '&') ?? (PICTURE_ADDRESS.test(link) ? link : ''));
  if (url?.protocol === 'data:') {
    const name = t('picture');
    return { name, incoming: () => ({ from: 'memory', name, bytes: bytesIn(url.href) }) };
  }
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;
  const name = url.pathname.split('/').at(-1) || t('picture');
  return { name, incoming: () => ({ from: 'web', name, url: url.href }) };
}

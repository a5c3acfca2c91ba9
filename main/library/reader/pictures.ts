import { type Fields, stringOf } from '../../../preload/contract/fields';
import { blocksOf } from './entry-body';
import type { OpenSessions } from './open-sessions';

const PICTURE_TYPE = /^image\/(?:png|jpeg|gif|webp|avif|bmp)$/;

export function pictureAddress(file: string, id: string, position: number): string {
  return `app://pinyon/picture/${position}?${new URLSearchParams({ file, id }).toString()}`;
}

/** A file may claim any type, and only that of a plain picture may be served as the app's own. */
export function pictureType(block: Fields): string {
  const claimed = stringOf(block.mimeType);
  return PICTURE_TYPE.test(claimed) ? claimed : 'image/png';
}

export function readPicture(
  sessions: OpenSessions,
  address: string,
): { bytes: Uint8Array; mimeType: string } | null {
  const url = URL.parse(address);
  const record = sessions.get(url?.searchParams.get('file') ?? '')?.record(url?.searchParams.get('id') ?? '');
  const block = record && blocksOf(record)[Number(url?.pathname.split('/').at(-1))];
  if (block?.type !== 'image') return null;
  // A small Buffer is a view of a shared pool, all of which would be sent along.
  return { bytes: new Uint8Array(Buffer.from(stringOf(block.data), 'base64')), mimeType: pictureType(block) };
}

import { remoteImageService, type FetchedImage } from '../../preload/contract/remote-image';
import type { Peer } from '../../rpc-bridge/protocol/peer';

const MOST_BYTES = 20 * 1024 * 1024;
const MOST_MS = 20_000;
const PICTURE_TYPE = /^image\/(?:png|apng|jpeg|gif|webp|avif|bmp|svg\+xml)$/;

export function serveRemoteImages(page: Peer): void {
  page.serve(remoteImageService, { fetch: ({ url }) => fetchImage(url) });
}

async function fetchImage(url: string): Promise<FetchedImage> {
  const { downloadPicked } = await import('./download');
  const got = await downloadPicked(url, { mostBytes: MOST_BYTES, mostMs: MOST_MS });
  if ('failure' in got) return { failure: got.failure === 'tooManyRedirects' ? 'unreachable' : got.failure };
  const type = got.contentType.split(';')[0]?.trim().toLowerCase() ?? '';
  return PICTURE_TYPE.test(type) ? { type, bytes: got.bytes } : { failure: 'notAPicture' };
}

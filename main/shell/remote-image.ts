import { session } from 'electron';
import { remoteImageService, type FetchedImage } from '../../preload/contract/remote-image';
import type { Peer } from '../../rpc-bridge/protocol/peer';

const MOST_BYTES = 20 * 1024 * 1024;
const MOST_MS = 20_000;
const PICTURE_TYPE = /^image\/(?:png|apng|jpeg|gif|webp|avif|bmp|svg\+xml)$/;

export function serveRemoteImages(page: Peer): void {
  page.serve(remoteImageService, { fetch: ({ url }) => fetchImage(url) });
}

async function fetchImage(url: string): Promise<FetchedImage> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), MOST_MS);
  try {
    // A session of its own, in memory, follows the system's proxy and leaves nothing on disk.
    const response = await session
      .fromPartition('remote-images')
      .fetch(url, { credentials: 'omit', signal: stop.signal });
    return await readImage(response, stop.signal);
  } catch {
    return { failure: stop.signal.aborted ? 'tooSlow' : 'unreachable' };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

async function readImage(response: Response, signal: AbortSignal): Promise<FetchedImage> {
  if (!response.ok || !response.body) return { failure: 'unreachable' };
  const type = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
  if (!PICTURE_TYPE.test(type)) return { failure: 'notAPicture' };

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), {
    signal,
  })) {
    size += chunk.length;
    if (size > MOST_BYTES) return { failure: 'tooLarge' };
    chunks.push(chunk);
  }
  // A copy, because a small Buffer is a view of Node's shared pool and all of that would be sent.
  return { type, bytes: new Uint8Array(Buffer.concat(chunks)) };
}

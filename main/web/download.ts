import { net } from 'electron';
import type { Bytes } from '../../preload/contract/converter';
import { isPrivate } from './address-rule';
import { followProxy, signInToProxy, webSession } from './web-session';

const MOST_REDIRECTS = 5;

export type DownloadFailure = 'unreachable' | 'tooLarge' | 'tooSlow' | 'tooManyRedirects';

export interface Download {
  /** Where the redirects ended. */
  url: URL;
  status: number;
  contentType: string;
  bytes: Bytes;
}

interface DownloadOptions {
  mostBytes: number;
  /** For each request. The time that `admit` takes does not count, since it may wait on a person. */
  mostMs: number;
  /** Runs before each connection, also after a redirect, and throws to prevent it. */
  admit: (url: URL, from: URL | undefined) => unknown;
  headers?: Record<string, string>;
  /** Makes the request a POST. */
  body?: string;
  signal?: AbortSignal;
}

type Reply = Download | { failure: DownloadFailure } | { redirect: string };

/** The addresses of a host, from the same cache that the connection will use. Behind a proxy there may be none. */
export async function addressesOf({ hostname }: URL): Promise<string[]> {
  const found = await webSession()
    .resolveHost(hostname)
    .catch(() => null);
  return found?.endpoints.map(({ address }) => address) ?? [];
}

async function refuseTurnInward(url: URL, from: URL | undefined): Promise<void> {
  if (from && isPrivate(url, await addressesOf(url)) && !isPrivate(from, await addressesOf(from)))
    throw new Error('A public address led to a private one');
}

function request(url: URL, { mostBytes, mostMs, headers, body, signal }: DownloadOptions): Promise<Reply> {
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Reply>();
  const fail = (failure: DownloadFailure): void => resolve({ failure });
  const sent = net.request({
    url: url.href,
    method: body === undefined ? 'GET' : 'POST',
    headers,
    session: webSession(),
    credentials: 'omit',
    redirect: 'manual',
  });
  signInToProxy(sent);
  sent.on('redirect', (_status, _method, redirect) => resolve({ redirect }));
  sent.on('error', () => fail('unreachable'));
  sent.on('response', (response) => {
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(response.headers['content-length']) > mostBytes) fail('tooLarge');
    response.on('data', (chunk) =>
      (size += chunk.length) > mostBytes ? fail('tooLarge') : chunks.push(chunk),
    );
    response.on('error', () => fail('unreachable'));
    response.on('end', () => {
      // A copy, because a small Buffer is a view of Node's shared pool and all of that would be sent on.
      const bytes = new Uint8Array(Buffer.concat(chunks));
      resolve({
        url,
        status: response.statusCode,
        contentType: String(response.headers['content-type'] ?? ''),
        bytes,
      });
    });
  });
  const timer = setTimeout(fail, mostMs, 'tooSlow');
  const stop = (): void => reject(signal?.reason);
  signal?.addEventListener('abort', stop);
  sent.end(body);
  return promise.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    sent.abort();
  });
}

/** Fetches an address with no cookies, within limits on size, time and redirects. */
export async function download(
  address: string,
  options: DownloadOptions,
): Promise<Download | { failure: DownloadFailure }> {
  let [url, from]: [URL | null, URL | undefined] = [URL.parse(address), undefined];
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (!url || !/^https?:$/.test(url.protocol)) return { failure: 'unreachable' };
    await options.admit(url, from);
    await followProxy();
    const reply: Reply = await request(url, options);
    if (!('redirect' in reply)) return reply;
    [url, from] = [URL.parse(reply.redirect), url];
  }
  return { failure: 'tooManyRedirects' };
}

/** For an address that the user picked: it may be private, but a public one may not lead to a private one. */
export async function downloadPicked(
  address: string,
  limits: Pick<DownloadOptions, 'mostBytes' | 'mostMs'>,
): ReturnType<typeof download> {
  const got = await download(address, { ...limits, admit: refuseTurnInward }).catch(() => null);
  return got && ('failure' in got || got.status < 300) ? got : { failure: 'unreachable' };
}

import { protocol, session, type ProtocolRequest, type ProtocolResponse, type Session } from 'electron';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { currentLocale } from '../../locales/catalogue';
import { APP_ORIGIN, policyFor } from './page-policy';
import { builtPath } from './paths';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

export interface Served {
  body: Uint8Array | string;
  type: string;
  /** Its content security policy. Without one it may load and run nothing. */
  policy?: string;
}

/** Answers for the addresses under one first path segment; null is "not found". */
type Route = (url: URL) => Promise<Served | null>;

const routes = new Map<string, Route>();

export function addRoute(segment: string, route: Route): void {
  routes.set(segment, route);
}

export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** The windows get the built pages and every route. */
export function serveApp(): void {
  answer(session.defaultSession, (url) => (routes.get(url.pathname.split('/')[1] ?? '') ?? builtFile)(url));
}

/** A session in memory, for pages that have no business with any chat. It gets only what `route` gives. */
export function sessionApart(name: string, route: Route = builtFile): Session {
  const apart = session.fromPartition(name);
  if (!apart.protocol.isProtocolRegistered('app')) answer(apart, route);
  return apart;
}

function answer(pages: Session, route: Route): void {
  // `protocol.handle` would load Node's whole `fetch` for its classes, which holds up the first page by 30 ms.
  pages.protocol.registerBufferProtocol(
    'app',
    (request, respond) => void responseTo(request, route).then(respond),
  );
}

async function responseTo({ url, method }: ProtocolRequest, route: Route): Promise<ProtocolResponse> {
  const isOurs = method === 'GET' && url.startsWith(`${APP_ORIGIN}/`);
  const served = isOurs && (await route(new URL(url)).catch(() => null));
  if (!served) return { statusCode: 404, data: Buffer.alloc(0) };
  const { body, type, policy = "default-src 'none'; sandbox" } = served;
  return {
    data: Buffer.isBuffer(body) ? body : Buffer.from(body),
    headers: {
      'content-type': type,
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'x-dns-prefetch-control': 'off',
    },
  };
}

async function builtFile(url: URL): Promise<Served> {
  // The URL parser has resolved every `..`, and the path is never decoded, so it stays inside the folder.
  const bytes = await fs.readFile(builtPath('renderer', url.pathname));
  const type = TYPES[path.extname(url.pathname)] ?? 'application/octet-stream';
  const nonce = randomBytes(16).toString('base64');
  const policy = policyFor(url.pathname, nonce);
  if (type !== 'text/html') return { body: bytes, type, policy };
  const html = bytes.toString().replace('{{lang}}', currentLocale()).replaceAll('{{nonce}}', nonce);
  return { body: html, type, policy };
}

import { protocol, session, type Session } from 'electron';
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

/** Answers for the addresses under one first path segment; null is "not found". */
type Route = (url: URL) => Promise<Response | null>;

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
  if (!apart.protocol.isProtocolHandled('app')) answer(apart, route);
  return apart;
}

function answer(pages: Session, route: Route): void {
  pages.protocol.handle('app', async ({ url, method }) => {
    const isOurs = method === 'GET' && url.startsWith(`${APP_ORIGIN}/`);
    const response = isOurs && (await route(new URL(url)).catch(() => null));
    if (!response) return new Response(null, { status: 404 });
    response.headers.set('x-content-type-options', 'nosniff');
    if (!response.headers.has('content-security-policy')) {
      response.headers.set('content-security-policy', "default-src 'none'; sandbox");
    }
    return response;
  });
}

async function builtFile(url: URL): Promise<Response> {
  // The URL parser has resolved every `..`, and the path is never decoded, so it stays inside the folder.
  const bytes = await fs.readFile(builtPath('renderer', url.pathname));
  const type = TYPES[path.extname(url.pathname)] ?? 'application/octet-stream';
  const nonce = randomBytes(16).toString('base64');
  const headers = { 'content-type': type, 'content-security-policy': policyFor(url.pathname, nonce) };
  if (type !== 'text/html') return new Response(bytes, { headers });
  const html = bytes.toString().replace('{{lang}}', currentLocale()).replaceAll('{{nonce}}', nonce);
  return new Response(html, { headers });
}

import { protocol } from 'electron';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { currentLocale } from '../../locales/catalogue';

export const APP_ORIGIN = 'app://pinyon';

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

export function serveApp(pagesDir: string): void {
  protocol.handle('app', async (request) => {
    const url = new URL(request.url);
    const route = routes.get(url.pathname.split('/')[1] ?? '');
    const response = await (route ? route(url) : builtFile(pagesDir, url)).catch(() => null);
    if (!response) return new Response(null, { status: 404 });
    response.headers.set('x-content-type-options', 'nosniff');
    if (!response.headers.has('content-security-policy')) {
      response.headers.set('content-security-policy', "default-src 'none'; sandbox");
    }
    return response;
  });
}

async function builtFile(pagesDir: string, url: URL): Promise<Response> {
  // The URL parser has resolved every `..`, and the path is never decoded, so it stays inside the folder.
  const bytes = await fs.readFile(path.join(pagesDir, url.pathname));
  const type = TYPES[path.extname(url.pathname)] ?? 'application/octet-stream';
  const nonce = randomBytes(16).toString('base64');
  const headers = { 'content-type': type, 'content-security-policy': policy(nonce, url) };
  if (type !== 'text/html') return new Response(bytes, { headers });
  const html = bytes.toString().replace('{{lang}}', currentLocale()).replaceAll('{{nonce}}', nonce);
  return new Response(html, { headers });
}

function policy(nonce: string, { pathname }: URL): string {
  const decodes = /^\/(converter|vendor)\//.test(pathname);
  return [
    "default-src 'none'",
    `script-src 'self'${decodes ? " 'wasm-unsafe-eval'" : ''}`,
    // The converter parses SVG and HTML with their styles, and shows nothing.
    `style-src 'self' ${decodes ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "img-src 'self' blob: data:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    `frame-src ${APP_ORIGIN}/preview/`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

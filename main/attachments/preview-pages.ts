import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { addRoute, type Served } from '../shell/app-protocol';
import { PREVIEW_ADDRESS } from '../shell/page-policy';

const PAGES_KEPT = 4;

/** What a page may load from its own folder. */
const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.svg': 'image/svg+xml',
};

async function besidePage(page: string, steps: string[]): Promise<Served | null> {
  const folder = await fs.realpath(path.dirname(page));
  const file = await fs.realpath(path.join(folder, ...steps.map(decodeURIComponent)));
  const type = TYPES[path.extname(file).toLowerCase()];
  if (!type || !file.startsWith(folder + path.sep)) return null;
  return { body: await fs.readFile(file), type };
}

/** Answers with the way to give a web page an address, where it has no scripts, no network and no origin. */
export function servePreviewPages(): (file: string, html: string) => string {
  const pages = new Map<string, { file: string; html: string }>();
  const addressOf = (token: string): string => `${PREVIEW_ADDRESS}${token}/`;

  addRoute('preview', async ({ pathname }) => {
    const [token = '', ...steps] = pathname.split('/').slice(2);
    const page = pages.get(token);
    if (!page) return null;
    if (steps.join('')) return besidePage(page.file, steps);
    const own = addressOf(token);
    const policy = `sandbox; default-src 'none'; style-src 'unsafe-inline' ${own}; img-src data: ${own}; font-src data:`;
    return { body: page.html, type: 'text/html; charset=utf-8', policy };
  });

  return (file, html) => {
    const token = randomUUID();
    pages.set(token, { file, html });
    for (const old of [...pages.keys()].slice(0, -PAGES_KEPT)) pages.delete(old);
    return addressOf(token);
  };
}

import { isProbablyReaderable, Readability } from '@mozilla/readability';
import Turndown from 'turndown';
import type { Bytes } from '../../../preload/contract/converter';
import { convert } from '../convert';
import { markdownTable } from '../documents/markdown-table';
import { decodeText } from '../documents/text';
import { MistakeError } from './mistake-error';

const UNSEEN =
  'script, style, template, svg, canvas, iframe, object, select, button, [hidden], [style*="display:none"], [style*="display: none"]';
const AROUND_CONTENT = 'nav, body > header, body > footer, [role="navigation"]';

function markdownOf(root: HTMLElement): string {
  const turndown = new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced', bulletListMarker: '-' });
  turndown.escape = (text) => text;
  turndown.addRule('picture', {
    filter: 'img',
    replacement: (_, picture) =>
      picture.getAttribute('alt') ? `[picture: ${picture.getAttribute('alt')}]` : '',
  });
  turndown.addRule('table', {
    // A table that holds tables only lays the page out.
    filter: (node) => node.nodeName === 'TABLE' && !node.querySelector('table'),
    replacement(_, table) {
      const { rows, caption } = table as HTMLTableElement;
      const cells = Array.from(rows, (row) =>
        Array.from(row.cells).flatMap((cell) => [
          turndown.turndown(cell),
          ...Array<string>(Math.min(cell.colSpan, 50) - 1).fill(''),
        ]),
      );
      return `\n\n${caption?.textContent ?? ''}\n${markdownTable(cells)}\n\n`;
    },
  });
  return turndown.turndown(root).replaceAll(/\n{3,}/g, '\n\n');
}

/** A parsed page runs nothing and fetches nothing. */
function readHtml(html: string, url: string): { title: string; text: string } {
  // This page's own policy forbids a base element, even in a document that it only parses.
  const page = new DOMParser().parseFromString(
    html.replaceAll(/<base(?=[\s/>])/gi, '<link data-base'),
    'text/html',
  );
  const base = URL.parse(page.querySelector('[data-base][href]')?.getAttribute('href') ?? '', url) ?? url;
  for (const element of page.querySelectorAll(UNSEEN)) element.remove();
  for (const link of page.querySelectorAll('a[href]')) {
    const address = URL.parse(link.getAttribute('href') ?? '', base);
    const isUseful =
      address && /^(https?|mailto):$/.test(address.protocol) && !link.getAttribute('href')?.startsWith('#');
    if (isUseful) link.setAttribute('href', address.href);
    else link.removeAttribute('href');
  }
  const article =
    isProbablyReaderable(page) &&
    new Readability(page.cloneNode(true) as Document, { serializer: (node) => node as HTMLElement }).parse()
      ?.content;
  if (!article) for (const element of page.querySelectorAll(AROUND_CONTENT)) element.remove();
  return { title: page.title, text: markdownOf(article || page.body) };
}

/** The browser's own reading of a declared encoding; one that is not declared has to be detected. */
async function textOf(bytes: Bytes, contentType: string): Promise<string> {
  const start = String.fromCharCode(...bytes.subarray(0, 2048));
  const [, charset] =
    /charset=["']?([\w-]+)/i.exec(`${contentType} ${/<meta[^>]*charset[^>]*/i.exec(start)?.[0]}`) ?? [];
  return (await decodeText(bytes, charset))?.text ?? '';
}

export async function readPage({
  url,
  contentType,
  bytes,
}: {
  url: string;
  contentType: string;
  bytes: Bytes;
}): Promise<{ kind: 'page'; title: string; text: string }> {
  const isPdf = String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';
  if (/html/i.test(contentType) && !isPdf) {
    const page = readHtml(await textOf(bytes, contentType), url);
    if (page.text.trim() === '')
      throw new MistakeError('The page shows nothing without running its scripts. Try another source.');
    return { kind: 'page', ...page };
  }
  if (/^text\/|json/i.test(contentType) && !isPdf)
    return { kind: 'page', title: '', text: await textOf(bytes, contentType) };
  const converted = await convert({ name: 'download', bytes });
  if (converted.kind !== 'document')
    throw new MistakeError(`This is no page or document, but ${contentType || 'an unknown kind of file'}.`);
  const scans =
    converted.scans.length > 0 ? 'Some pages are scans, whose text cannot be read from the web.\n\n' : '';
  return { kind: 'page', title: '', text: scans + converted.text };
}

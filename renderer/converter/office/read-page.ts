import { isProbablyReaderable, Readability } from '@mozilla/readability';
import Turndown from 'turndown';
import type { Bytes } from '../../../preload/contract/converter';
import { convert } from '../convert';
import { gridOf, markdownTable } from '../documents/markdown-table';
import { decodeText } from '../documents/text';
import { MistakeError } from './mistake-error';

const UNSEEN =
  'script, style, template, svg, canvas, iframe, object, select, button, [hidden], [style*="display:none" i], [style*="display: none" i]';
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
    replacement(_, node) {
      const table = node as HTMLTableElement;
      const cells = gridOf(table, (cell) => turndown.turndown(cell));
      return `\n\n${table.caption?.textContent ?? ''}\n${markdownTable(cells)}\n\n`;
    },
  });
  // Turndown would make 103 of 10³, and $20$15 of a price that was struck out and its successor.
  turndown.addRule('raised', { filter: 'sup', replacement: (text) => text.replace(/^[-−+]?\d/, '^$&') });
  turndown.addRule('struck', {
    filter: (node) => /^(S|DEL|STRIKE)$/.test(node.nodeName),
    replacement: (text) => text && `~~${text}~~`,
  });
  return turndown.turndown(root).replaceAll(/\n{3,}/g, '\n\n');
}

/** Readability drops a heading whose class says "header", every aside, such as a warning, and the author. */
function articleOf(page: Document): HTMLElement | undefined {
  for (const heading of page.querySelectorAll('h1, h2, h3, h4, h5, h6'))
    for (const name of ['class', 'id']) heading.removeAttribute(name);
  for (const aside of page.querySelectorAll('article aside')) {
    const quote = page.createElement('blockquote');
    quote.append(...aside.childNodes);
    aside.replaceWith(quote);
  }
  const { content, byline } =
    new Readability(page, { serializer: (node) => node as HTMLElement }).parse() ?? {};
  if (byline) content?.prepend(byline);
  return content ?? undefined;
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
  const article = isProbablyReaderable(page) && articleOf(page.cloneNode(true) as Document);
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

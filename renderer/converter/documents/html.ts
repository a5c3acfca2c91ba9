import { refused } from '../../../preload/contract/attachment-limits';
import type { Preview } from '../../../preload/contract/converter';

const UNWANTED =
  'script, base, meta, iframe, frame, object, embed, template, link:not([rel="stylesheet" i]), [attributeName$="href"]';
const MOST_ROUNDS = 3;

const parse = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

function stripped(page: Document): string {
  for (const element of page.querySelectorAll(UNWANTED)) element.remove();
  for (const link of page.querySelectorAll('a, area')) {
    for (const name of ['href', 'xlink:href'])
      if (!link.getAttribute(name)?.startsWith('#')) link.removeAttribute(name);
  }
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/**
 * The preview's frame already forbids scripts and the network. This takes out what a content security
 * policy does not govern, such as hints to connect early, and what would only leave the frame blank.
 */
export function inertPage(text: string): Preview {
  let page = parse(text);
  const hadScripts = page.querySelector('script') !== null;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const html = stripped(page);
    // Misnested tags can come back as other elements when the frame reads them.
    page = parse(html);
    if (!page.querySelector(UNWANTED)) return { kind: 'html', html, hadScripts };
  }
  return refused('damaged');
}

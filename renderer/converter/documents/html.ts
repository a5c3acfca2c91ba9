import type { Preview } from '../../../preload/contract/converter';

/**
 * The preview's frame already forbids scripts and the network. This takes out what a content security
 * policy does not govern, such as hints to connect early, and what would only leave the frame blank.
 */
export function inertPage(text: string): Preview {
  const page = new DOMParser().parseFromString(text, 'text/html');
  const hadScripts = page.querySelector('script') !== null;
  const unwanted =
    'script, base, meta, iframe, frame, object, embed, template, link:not([rel="stylesheet" i])';
  for (const element of page.querySelectorAll(unwanted)) element.remove();
  for (const link of page.querySelectorAll(':is(a, area):not([href^="#"])')) link.removeAttribute('href');
  return { kind: 'html', html: `<!doctype html>${page.documentElement.outerHTML}`, hadScripts };
}

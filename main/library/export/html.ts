import { escapeUTF8 as escape } from 'entities';
import type { RendererObject } from 'marked';
import { currentLocale } from '../../../locales/catalogue';
import { documentHtml, isLinkable } from '../../../preload/contract/document-markdown';
import { unlessRunaway } from '../../../preload/contract/markdown/runaway';
import { DOCUMENT_POLICY } from '../../shell/page-policy';
import type { Piece } from './document';
import styles from './page.css?raw';

const link = (href: string, html: string): string =>
  isLinkable(href) ? `<a href="${escape(href)}" rel="noreferrer">${html}</a>` : html;

const RENDERER: RendererObject = {
  link({ href, tokens }) {
    return link(href, this.parser.parseInline(tokens));
  },
  // A remote picture would tell its server when and where the export is read.
  image: ({ href, text }) => link(href, escape(text || href)),
};

export function htmlFromMarkdown(markdown: string): string {
  const html = unlessRunaway(markdown, (source) => documentHtml(source, RENDERER));
  return html ?? `<pre>${escape(markdown)}</pre>`;
}

function htmlOf(piece: Piece): string {
  if (piece.type === 'picture') return `<img alt="" src="${piece.url}">`;
  const text = escape(piece.text);
  switch (piece.type) {
    case 'title':
      return `<title>${text}</title>\n<h1>${text}</h1>`;
    case 'branch':
      return `<h2 class="branch">${text}</h2>`;
    case 'speaker':
      return `<h2 class="speaker">${text}</h2>`;
    case 'markdown':
      return htmlFromMarkdown(piece.text);
    case 'plain':
    case 'note':
      return `<p class="${piece.type}" dir="auto">${text}</p>`;
    case 'output':
      return `<pre>${text}</pre>`;
  }
}

/** One file that needs nothing else, runs nothing and fetches nothing. */
export function* asHtml(pieces: Iterable<Piece>): Generator<string> {
  yield `<!doctype html>
<html lang="${currentLocale()}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${DOCUMENT_POLICY}">
<meta name="viewport" content="width=device-width">
<style>${styles}</style>
`;
  for (const piece of pieces) yield `${htmlOf(piece)}\n`;
}

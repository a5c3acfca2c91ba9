import { escapeUTF8 as escape } from 'entities';
import { documentHtml, isLinkable } from '../../preload/contract/document-markdown';
import type { Picture } from '../../preload/contract/workshop';
import { DOCUMENT_POLICY } from '../shell/page-policy';
import styles from './letter.css?raw';

/** Markdown as a page to print, which runs nothing and fetches nothing. */
export function letterPage(title: string, markdown: string, pictures: Map<string, Picture>): string {
  const body = documentHtml(markdown, {
    link({ href, tokens }) {
      return isLinkable(href) ? false : this.parser.parseInline(tokens);
    },
    image({ href, text }) {
      const picture = pictures.get(href);
      if (!picture) return escape(text || href);
      return `<img alt="${escape(text)}" src="data:image/${picture.format};base64,${Buffer.from(picture.bytes).toString('base64')}">`;
    },
  }).replaceAll(/<(p|h\d|ul|ol|table|blockquote)(?=[ >])/g, '<$1 dir="auto"');
  return `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${DOCUMENT_POLICY}">
<title>${escape(title)}</title><style>${styles}</style><body>${body}`;
}

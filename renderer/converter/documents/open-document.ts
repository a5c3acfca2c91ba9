import type { Bytes } from '../../../preload/contract/converter';
import { unpackXml } from './archive';
import { markdownTable } from './markdown-table';

function inside(node: Node): string {
  return Array.from(node.childNodes, markdownOf).join('');
}

function markdownOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  switch (node.localName) {
    case 'h':
      return `${'#'.repeat(Math.min(6, Number(node.getAttribute('text:outline-level')) || 1))} ${inside(node)}\n\n`;
    case 'p':
      return `${inside(node)}\n\n`;
    case 'list':
      return `${inside(node)}\n`;
    case 'list-item':
      return `- ${inside(node).trim().replace(/\n+/g, '\n  ')}\n`;
    case 's':
    case 'tab':
      return ' ';
    case 'line-break':
      return '\n';
    case 'table': {
      const rows = node.querySelectorAll(':scope > table-row, :scope > * > table-row');
      return `${markdownTable(Array.from(rows, (row) => Array.from(row.children, inside)))}\n\n`;
    }
    case 'page':
      return `## Slide ${Array.from(node.parentElement?.querySelectorAll(':scope > page') ?? []).indexOf(node) + 1}\n\n${inside(node)}`;
    case 'notes':
      return node.textContent.trim() && `Notes: ${inside(node)}`;
    case 'note-body':
    case 'annotation':
      return ` [${inside(node).trim()}]`;
    case 'image':
      return '[picture]';
    case 'tracked-changes':
    case 'note-citation':
      return '';
    default:
      return inside(node);
  }
}

/** A text or presentation of LibreOffice and its kin. */
export function openDocumentText(bytes: Bytes): string {
  const body = unpackXml(bytes, /^content\.xml$/)('content.xml')?.querySelector(':root > body');
  return body
    ? inside(body)
        .replace(/\n{3,}/g, '\n\n')
        .trim()
    : '';
}

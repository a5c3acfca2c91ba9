import type { Bytes } from '../../../preload/contract/converter';
import { loadMammoth } from '../vendor';
import { unpackXml } from './archive';
import { gridOf, markdownTable } from './markdown-table';
import { markedNumber } from './word-numbers';
import { plainerWord } from './word-plainer';

function inside(node: Node): string {
  return Array.from(node.childNodes, markdownOf).join('');
}

function listOf(list: Element): string {
  const items = Array.from(list.children, (item, index) => {
    const mark = list.localName === 'ol' ? `${markedNumber(item) ?? index + 1}. ` : '- ';
    return (
      mark +
      inside(item)
        .trim()
        .replace(/\n+/g, `\n${' '.repeat(mark.length)}`)
    );
  });
  return `\n${items.join('\n')}\n\n`;
}

function markdownOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node instanceof HTMLTableElement) return `${markdownTable(gridOf(node, inside))}\n\n`;
  if (node instanceof HTMLHeadingElement)
    return `${'#'.repeat(Number(node.localName[1]))} ${inside(node)}\n\n`;
  switch (node.localName) {
    case 'p':
    case 'dt':
      return `${inside(node)}\n\n`;
    case 'br':
      return '\n';
    case 'ul':
    case 'ol':
      return listOf(node);
    case 's':
      return `~~${inside(node)}~~`;
    case 'input':
      return node.hasAttribute('checked') ? '☒' : '☐';
    case 'sup':
      // Otherwise 10² would read as 102.
      return inside(node).replace(/^[-−+]?\d/, '^$&');
    case 'img':
      return node.getAttribute('alt') ? `[picture: ${node.getAttribute('alt')}]` : '[picture]';
    case 'a': {
      const address = node.getAttribute('href') ?? '';
      if (/^#(footnote|endnote|comment)-ref/.test(address)) return '';
      return /^(https?|mailto):/.test(address) ? `[${inside(node)}](${address})` : inside(node);
    }
    default:
      return inside(node);
  }
}

/** Mammoth skips these, though a letter's sender and reference often stand nowhere else. */
function headersAndFooters(bytes: Bytes): string[] {
  const open = unpackXml(bytes, /^word\/(header|footer)[1-3]\.xml$/);
  return ['Header', 'Footer'].flatMap((label) => {
    const paragraphs = [1, 2, 3].flatMap((number) =>
      Array.from(open(`word/${label.toLowerCase()}${number}.xml`)?.querySelectorAll('p') ?? [], (paragraph) =>
        Array.from(paragraph.querySelectorAll('t, r > tab'), (run) => run.textContent || ' ').join(''),
      ),
    );
    const text = [...new Set(paragraphs)].join(' ').trim();
    return text ? [`${label}: ${text}`] : [];
  });
}

export async function wordText(bytes: Bytes): Promise<string> {
  const mammoth = await loadMammoth();
  const { value } = await mammoth.convertToHtml(
    { arrayBuffer: plainerWord(bytes).slice().buffer },
    {
      styleMap: ['comment-reference => sup', "p[style-name='Title'] => h1:fresh"],
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    },
  );
  const body = inside(new DOMParser().parseFromString(value, 'text/html').body);
  return [body.replace(/\n{3,}/g, '\n\n').trim(), ...headersAndFooters(bytes)].join('\n\n');
}

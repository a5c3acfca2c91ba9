import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Bytes } from '../../../preload/contract/converter';
import { markListNumbers } from './word-numbers';

const WITH_TEXT = /^word\/(document\d*|footnotes|endnotes|comments)\.xml$/;
const UNKNOWN_TO_MAMMOTH = /<\w+:(fldSimple|oMath|ruby|dir|bdo)[\s>]/;

function grouped(text: string): string {
  return text.length > 1 ? `(${text})` : text;
}

/** An equation on one line, as it would be typed. */
function linear(node: Element): string {
  const all = (name?: string): string[] =>
    Array.from(node.children)
      .filter(({ localName }) => (name ? localName === name : localName !== 'del'))
      .map(linear);
  const part = (name: string): string => all(name).join('');
  const sign = (name: string, usual: string): string =>
    node.querySelector(`:scope > * > ${name}`)?.attributes[0]?.value ?? usual;
  const script = (mark: string, name: string): string => part(name) && mark + grouped(part(name));
  switch (node.localName) {
    case 't':
      return node.textContent;
    case 'f':
      return `${grouped(part('num'))}/${grouped(part('den'))}`;
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return part('e') + script('_', 'sub') + script('^', 'sup');
    case 'nary':
      return `${sign('chr', '∫')}${script('_', 'sub')}${script('^', 'sup')} ${part('e')}`;
    case 'rad':
      return part('deg') ? `${grouped(part('e'))}^(1/${part('deg')})` : `√${grouped(part('e'))}`;
    case 'd':
      return sign('begChr', '(') + all('e').join(', ') + sign('endChr', ')');
    case 'm':
    case 'mr':
    case 'eqArr':
      return all()
        .filter(Boolean)
        .join(node.localName === 'mr' ? ' ' : '; ');
    default:
      return all().join('');
  }
}

const parse = (text: string): Document => new DOMParser().parseFromString(text, 'application/xml');

function plainPart(text: string, numbering: Document | null, styles: Document | null): string {
  const xml = parse(text);
  // Mammoth is more forgiving.
  if (xml.querySelector('parsererror')) return text;
  if (numbering) markListNumbers(xml, numbering, styles);
  const { namespaceURI } = xml.documentElement;
  for (const equation of xml.querySelectorAll('oMath')) {
    const run = xml.createElementNS(namespaceURI, 'r');
    run.appendChild(xml.createElementNS(namespaceURI, 't')).textContent = linear(equation);
    equation.replaceWith(run);
  }
  for (const reading of xml.querySelectorAll('rubyPr, rt')) reading.remove();
  for (const wrapper of xml.querySelectorAll('fldSimple, oMathPara, ruby, rubyBase, dir, bdo'))
    wrapper.replaceWith(...wrapper.childNodes);
  return new XMLSerializer().serializeToString(xml);
}

/** Mammoth drops what it does not know with all that it holds: merged names, dates, references, equations. */
export function plainerWord(bytes: Bytes): Bytes {
  // The pictures are never opened.
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const open = (part?: Uint8Array): Document | null => (part ? parse(strFromU8(part)) : null);
  const numbering = open(parts['word/numbering.xml']);
  const styles = numbering && open(parts['word/styles.xml']);
  const mended = Object.entries(parts)
    .filter(([name]) => WITH_TEXT.test(name))
    .map(([name, part]) => [name, strFromU8(part)] as const)
    .filter(([, text]) => numbering !== null || UNKNOWN_TO_MAMMOTH.test(text))
    .map(([name, text]) => [name, strToU8(plainPart(text, numbering, styles))] as const);
  if (mended.length === 0) return bytes;
  return zipSync({ ...parts, ...Object.fromEntries(mended) }, { level: 0 }) as Bytes;
}

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Bytes } from '../../../preload/contract/converter';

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

function plainPart(text: string): string {
  const xml = new DOMParser().parseFromString(text, 'application/xml');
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
  const mended = Object.entries(unzipSync(bytes, { filter: ({ name }) => WITH_TEXT.test(name) }))
    .map(([name, part]) => [name, strFromU8(part)] as const)
    .filter(([, text]) => UNKNOWN_TO_MAMMOTH.test(text))
    .map(([name, text]) => [name, strToU8(plainPart(text))] as const);
  if (mended.length === 0) return bytes;
  // The pictures are never opened.
  const others = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  return zipSync({ ...others, ...Object.fromEntries(mended) }, { level: 0 }) as Bytes;
}

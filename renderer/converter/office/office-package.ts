import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { MEGABYTE } from '../../../preload/contract/attachment-limits';
import type { Bytes, Source } from '../../../preload/contract/converter';
import { recognise } from '../recognise';
import { RefusalError } from '../refusal-error';
import { MistakeError } from './mistake-error';

const MOST_XML_BYTES = 100 * MEGABYTE;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** XML cannot hold most control characters, and Office refuses a file that has one. */
export function xmlSafe(text: string): string {
  return text.toWellFormed().replaceAll(/(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu, '');
}

export function childrenNamed(parent: Element | null | undefined, name: string): Element[] {
  return Array.from(parent?.children ?? []).filter(({ localName }) => localName === name);
}

export function isOn(element: Element | null, attribute: string): boolean {
  return /^(1|true)$/.test(element?.getAttribute(attribute) ?? '');
}

/** A new element in the namespace of `kin`, under the prefix that the file uses for it. */
export function make(kin: Element, name: string, attributes: Record<string, string | number> = {}): Element {
  const made = kin.ownerDocument.createElementNS(
    kin.namespaceURI,
    kin.prefix ? `${kin.prefix}:${name}` : name,
  );
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

export function add(parent: Element, name: string, attributes?: Record<string, string | number>): Element {
  return parent.appendChild(make(parent, name, attributes));
}

/** Office drops the spaces at either end of a text unless it is told to keep them. */
export function setText(element: Element, text: string): void {
  element.textContent = xmlSafe(text);
  element.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve');
}

/** The zipped parts of a Word or Excel file. A part that nobody has changed is saved byte for byte. */
export class OfficePackage {
  #parsed = new Map<string, Element>();
  #changed = new Set<string>();

  constructor(private readonly parts: Record<string, Uint8Array> = {}) {}

  static async open(file: Source, kind: 'word' | 'sheets'): Promise<OfficePackage> {
    if ((await recognise(file)).kind !== kind || file.bytes[0] !== 0x50)
      throw new MistakeError(
        'Despite its name, the file is in another format. Read it, and write a new one.',
      );
    let xmlBytes = 0;
    const parts = unzipSync(file.bytes, {
      filter({ name, originalSize }) {
        if (name.endsWith('.xml')) xmlBytes += originalSize;
        if (xmlBytes > MOST_XML_BYTES) throw new MistakeError('The file is too large to edit here.');
        return !name.endsWith('/');
      },
    });
    return new OfficePackage(parts);
  }

  get names(): string[] {
    return Object.keys(this.parts);
  }

  root(name: string): Element {
    const known = this.#parsed.get(name);
    if (known) return known;
    const part = this.parts[name];
    const xml = part && new DOMParser().parseFromString(strFromU8(part), 'application/xml');
    if (!xml || xml.querySelector('parsererror')) throw new RefusalError('damaged');
    this.#parsed.set(name, xml.documentElement);
    return xml.documentElement;
  }

  /** The root of a part that is being changed. */
  change(name: string): Element {
    this.#changed.add(name);
    return this.root(name);
  }

  create(name: string, xml: string): void {
    this.parts[name] = strToU8(DECLARATION + xml);
  }

  remove(name: string): void {
    delete this.parts[name];
  }

  save(): Bytes {
    for (const name of this.#changed)
      this.create(name, new XMLSerializer().serializeToString(this.root(name)));
    return zipSync(this.parts) as Bytes;
  }
}

import { add, childrenNamed, make, xmlSafe, type OfficePackage } from './office-package';

export interface Look {
  format?: string;
  bold?: boolean;
  heading?: boolean;
  wrap?: boolean;
  alignRight?: boolean;
}

const FIRST_OWN_FORMAT = 164;

/** Adds to a workbook's styles, and changes none that it has. */
export class CellStyles {
  #known = new Map<string, number>();

  constructor(
    private readonly parts: OfficePackage,
    private readonly part: string,
  ) {}

  showsDate(style: number): boolean {
    const id = Number(this.#list('cellXfs').children[style]?.getAttribute('numFmtId'));
    const code = this.parts
      .root(this.part)
      .querySelector(`numFmts > [numFmtId="${id}"]`)
      ?.getAttribute('formatCode');
    if (code) return /[dy]/i.test(code.replaceAll(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
    return (id >= 14 && id <= 17) || id === 22;
  }

  /** The style that is `base` but for what `look` says. */
  derive(base: number, look: Look): number {
    if (Object.values(look).every((value) => value === undefined)) return base;
    const key = JSON.stringify([base, look]);
    const style = this.#known.get(key) ?? this.#append('cellXfs', this.#styleFrom(base, look));
    this.#known.set(key, style);
    return style;
  }

  #styleFrom(base: number, { format, bold, heading, wrap, alignRight }: Look): Element {
    this.parts.change(this.part);
    const style = this.#copyOf('cellXfs', 'xf', base);
    const apply = (attribute: string, flag: string, value: number): void => {
      style.setAttribute(attribute, String(value));
      style.setAttribute(flag, '1');
    };
    if (format !== undefined) apply('numFmtId', 'applyNumberFormat', this.#formatId(xmlSafe(format)));
    if (bold !== undefined) {
      const font = this.#copyOf('fonts', 'font', Number(style.getAttribute('fontId')));
      for (const old of childrenNamed(font, 'b')) old.remove();
      if (bold) font.prepend(make(font, 'b'));
      apply('fontId', 'applyFont', this.#append('fonts', font));
    }
    if (heading) {
      const fill = make(style, 'fill');
      add(add(fill, 'patternFill', { patternType: 'solid' }), 'fgColor', { rgb: 'FFE3EAF2' });
      apply('fillId', 'applyFill', this.#append('fills', fill));
    }
    if (wrap || alignRight) {
      const alignment = childrenNamed(style, 'alignment')[0] ?? make(style, 'alignment');
      if (wrap) alignment.setAttribute('wrapText', '1');
      if (alignRight) alignment.setAttribute('horizontal', 'right');
      style.prepend(alignment);
      style.setAttribute('applyAlignment', '1');
    }
    return style;
  }

  #formatId(formatCode: string): number {
    const formats = Array.from(this.#list('numFmts').children);
    const idOf = (format: Element): number => Number(format.getAttribute('numFmtId'));
    const same = formats.find((format) => format.getAttribute('formatCode') === formatCode);
    if (same) return idOf(same);
    // Conditional formats number theirs from the same stock.
    const used = Array.from(this.parts.root(this.part).querySelectorAll('numFmt'), idOf);
    const numFmtId = Math.max(FIRST_OWN_FORMAT - 1, ...used) + 1;
    this.#append('numFmts', make(this.#list('numFmts'), 'numFmt', { numFmtId, formatCode }));
    return numFmtId;
  }

  /** Only the number formats, which come first, are ever missing. */
  #list(name: string): Element {
    const root = this.parts.root(this.part);
    return childrenNamed(root, name)[0] ?? root.insertBefore(make(root, name), root.firstChild);
  }

  #copyOf(list: string, name: string, index: number): Element {
    const items = this.#list(list);
    return (items.children[index]?.cloneNode(true) as Element | undefined) ?? make(items, name);
  }

  #append(name: string, item: Element): number {
    const list = this.#list(name);
    list.append(item);
    list.setAttribute('count', String(list.childElementCount));
    return list.childElementCount - 1;
  }
}

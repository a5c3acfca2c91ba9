import { addressOf, cornersOf, covers, moved, spotOf, worksOnArrays, type Spot } from './formulas';
import { MistakeError } from './mistake-error';
import { add, childrenNamed, isOn, make, setText, xmlSafe } from './office-package';

export type Value = string | number | boolean | null;

export interface SheetCell extends Spot {
  element: Element;
  formula?: string;
  /** The range that an array formula fills. */
  fills?: string;
  /** For a formula, its last result. */
  value: Value;
  /** The value is the name of an error, such as #N/A. */
  isError?: boolean;
}

const ESCAPE = /_x([\da-f]{4})_/gi;

/** The text of a string, without its pronunciation guides. */
export function stringIn(holder: Element): string {
  return Array.from(holder.querySelectorAll(':not(rPh) > t'), ({ textContent }) => textContent)
    .join('')
    .replaceAll(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Puts an element among its numbered siblings. Filling in order, as for a new sheet, costs nothing. */
function insertInOrder(parent: Element, element: Element, numberOf: (element: Element) => number): Element {
  let next: Element | null = null;
  for (
    let each = parent.lastElementChild;
    each && numberOf(each) > numberOf(element);
    each = each.previousElementSibling
  )
    next = each;
  return parent.insertBefore(element, next);
}

/** The cells of one sheet, changed in place in its XML. */
export class Worksheet {
  readonly cells = new Map<string, SheetCell>();
  #rows = new Map<number, Element>();
  #shared = new Map<string | null, SheetCell[]>();
  #arrays: SheetCell[] = [];
  #data: Element;

  constructor(
    readonly name: string,
    readonly root: Element,
    private readonly strings: string[],
    /** Marks the sheet as changed. */
    private readonly touch: () => void,
  ) {
    this.#data = childrenNamed(root, 'sheetData')[0] ?? make(root, 'sheetData');
    let row = 0;
    for (const line of this.#data.children) {
      // A row or cell without a number follows the one before it.
      row = Number(line.getAttribute('r') ?? row + 1);
      line.setAttribute('r', String(row));
      this.#rows.set(row, line);
      let column = 0;
      for (const element of childrenNamed(line, 'c')) {
        const address = element.getAttribute('r');
        column = address ? spotOf(address).column : column + 1;
        if (!address) element.setAttribute('r', addressOf({ row, column }));
        const isError = element.getAttribute('t') === 'e';
        this.#take({ row, column, element, isError, value: this.#valueOf(element) });
      }
    }
  }

  get hidesRows(): boolean {
    return [...this.#rows.values()].some((row) => isOn(row, 'hidden'));
  }

  /** Makes the cell if it is missing, with the style of its row or column. */
  cellAt(spot: Spot): SheetCell {
    const address = addressOf(spot);
    const known = this.cells.get(address);
    this.touch();
    if (known) return known;
    const numberOf = (row: Element): number => Number(row.getAttribute('r'));
    const row =
      this.#rows.get(spot.row) ??
      insertInOrder(this.#data, make(this.root, 'row', { r: spot.row }), numberOf);
    this.#rows.set(spot.row, row);
    row.removeAttribute('spans');
    const column = childrenNamed(childrenNamed(this.root, 'cols')[0], 'col').find(
      (each) =>
        Number(each.getAttribute('min')) <= spot.column && spot.column <= Number(each.getAttribute('max')),
    );
    const style = isOn(row, 'customFormat') ? row.getAttribute('s') : column?.getAttribute('style');
    const element = make(row, 'c', { r: address, s: style ?? 0 });
    insertInOrder(row, element, (each) => spotOf(each.getAttribute('r') ?? 'XFD1').column);
    this.#stretchTo(spot);
    const cell = { ...spot, element, value: null };
    this.cells.set(address, cell);
    return cell;
  }

  setValue(cell: SheetCell, value: Value): void {
    this.#clear(cell);
    if (typeof value !== 'string') return this.setResult(cell, value);
    cell.value = xmlSafe(value);
    cell.element.setAttribute('t', 'inlineStr');
    setText(add(add(cell.element, 'is'), 't'), value.replaceAll(/_(?=x[\da-f]{4}_)/gi, '_x005F_'));
  }

  setFormula(cell: SheetCell, formula: string): void {
    this.#clear(cell);
    cell.formula = formula;
    add(cell.element, 'f', worksOnArrays(formula) ? { t: 'array', ref: addressOf(cell) } : {}).textContent =
      xmlSafe(formula);
  }

  /** With null, the program that opens the file works the formula out. */
  setResult(cell: SheetCell, value: Value): void {
    const { element } = cell;
    this.touch();
    cell.value = value;
    for (const old of [...childrenNamed(element, 'v'), ...childrenNamed(element, 'is')]) old.remove();
    element.removeAttribute('t');
    if (value === null) return;
    if (typeof value !== 'number') element.setAttribute('t', typeof value === 'string' ? 'str' : 'b');
    add(element, 'v').textContent = typeof value === 'string' ? xmlSafe(value) : String(Number(value));
  }

  #clear(cell: SheetCell): void {
    const at = `${this.name}!${addressOf(cell)}`;
    const array = this.#arrays.find(({ fills }) => fills && covers(fills, cell));
    if (array)
      throw new MistakeError(`${at} is part of the array formula in ${array.fills}, and cannot be changed.`);
    const merged = childrenNamed(childrenNamed(this.root, 'mergeCells')[0], 'mergeCell')
      .map((merge) => merge.getAttribute('ref') ?? '')
      .find((range) => covers(range, cell) && !range.startsWith(`${addressOf(cell)}:`));
    if (merged)
      throw new MistakeError(`${at} is hidden in the merged cells ${merged}. Change the first of them.`);
    this.#unshare(cell);
    cell.element.replaceChildren();
    for (const name of ['t', 'cm', 'vm']) cell.element.removeAttribute(name);
    Object.assign(cell, { formula: undefined, value: null, isError: false });
  }

  /** Excel stores a filled-down formula once, in its first cell. The others get their own before that one changes. */
  #unshare({ element }: SheetCell): void {
    const id = childrenNamed(element, 'f')[0]?.getAttribute('si') ?? null;
    for (const cell of this.#shared.get(id) ?? []) {
      const own = make(element, 'f');
      own.textContent = cell.formula ?? '';
      childrenNamed(cell.element, 'f')[0]?.replaceWith(own);
    }
    this.#shared.delete(id);
  }

  #stretchTo({ row, column }: Spot): void {
    const [dimension] = childrenNamed(this.root, 'dimension');
    if (!dimension) return;
    const [first, last] = cornersOf(dimension.getAttribute('ref') ?? 'A1');
    const start = addressOf({ row: Math.min(first.row, row), column: Math.min(first.column, column) });
    const end = addressOf({ row: Math.max(last.row, row), column: Math.max(last.column, column) });
    dimension.setAttribute('ref', `${start}:${end}`);
  }

  #take(cell: SheetCell): void {
    this.cells.set(addressOf(cell), cell);
    const [stored] = childrenNamed(cell.element, 'f');
    if (!stored) return;
    cell.formula = stored.textContent;
    const [kind, range] = [stored.getAttribute('t'), stored.getAttribute('ref')];
    if (kind === 'shared') {
      const group = this.#shared.get(stored.getAttribute('si')) ?? [];
      const [first] = group;
      if (first?.formula && !cell.formula) cell.formula = moved(first.formula, first, cell);
      group.push(cell);
      this.#shared.set(stored.getAttribute('si'), group);
    } else if (range && new Set(range.split(':')).size > 1) {
      cell.fills = range;
      this.#arrays.push(cell);
    }
  }

  #valueOf(element: Element): Value {
    const kind = element.getAttribute('t') ?? 'n';
    if (kind === 'inlineStr') return stringIn(element);
    const text = childrenNamed(element, 'v')[0]?.textContent;
    if (text === undefined) return null;
    if (kind === 's') return this.strings[Number(text)] ?? '';
    if (kind === 'n') return text === '' ? null : Number(text);
    return kind === 'b' ? text === '1' || text === 'true' : text;
  }
}

import type { Bytes } from '../../../preload/contract/converter';
import type { MarkedCell } from '../../../rpc-bridge/protocol/office-service';
import { CellStyles, type Look } from './cell-styles';
import { addressOf, cornersOf, covers, storedFormula, type Spot } from './formulas';
import { MistakeError } from './mistake-error';
import { add, childrenNamed, isOn, make, OfficePackage } from './office-package';
import { stringIn, Worksheet, type SheetCell } from './worksheet';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const [BOOK, BOOK_LINKS, TYPES] = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels', '[Content_Types].xml'];
/** What comes before the calculation settings, in the order that Excel insists on. */
const BEFORE_CALCULATION = ['sheets', 'functionGroups', 'externalReferences', 'definedNames'];
const DAY_MS = 86_400_000;

const linkTo = (kind: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATION}/${kind}" Target="${target}"/></Relationships>`;

const BLANK = {
  [TYPES]: `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/${BOOK}" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/></Types>`,
  '_rels/.rels': linkTo('officeDocument', BOOK),
  [BOOK_LINKS]: linkTo('styles', 'styles.xml'),
  [BOOK]: `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets/></workbook>`,
  'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><fonts count="1"><font><sz val="11"/><name val="Calibri"/><family val="2"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

function partOf(link: Element, from = BOOK): string {
  return decodeURI(new URL(link.getAttribute('Target') ?? '', `part:/${from}`).pathname.slice(1));
}

/** An Excel file, new or old. Only the cells that are put, and the results of formulas, ever change. */
export class Workbook {
  readonly sheets: Worksheet[] = [];
  #strings: string[];
  #styles: CellStyles;
  #tableHeads = new Map<Worksheet, string[]>();

  static blank(): Workbook {
    const parts = new OfficePackage();
    for (const [name, xml] of Object.entries(BLANK)) parts.create(name, xml);
    return new Workbook(parts);
  }

  constructor(private readonly parts: OfficePackage) {
    if (!parts.names.includes(BOOK))
      throw new MistakeError('Despite its name, this is no .xlsx file. Read it, and write a new one.');
    const [strings] = this.#links('sharedStrings');
    const [styles] = this.#links('styles');
    this.#strings = strings ? childrenNamed(parts.root(partOf(strings)), 'si').map(stringIn) : [];
    this.#styles = new CellStyles(parts, styles ? partOf(styles) : '');
    const links = this.#links('worksheet');
    for (const sheet of parts.root(BOOK).querySelectorAll('sheets > sheet')) {
      const id = Array.from(sheet.attributes).find(({ localName }) => localName === 'id')?.value;
      const link = links.find((each) => each.getAttribute('Id') === id);
      if (link) this.#open(sheet.getAttribute('name') ?? '', partOf(link));
    }
  }

  /** Names that formulas may use, each with the sheet that it belongs to, if any. */
  get definedNames(): { name: string; sheet: number | null; formula: string }[] {
    return Array.from(this.parts.root(BOOK).querySelectorAll('definedName'), (each) => ({
      name: each.getAttribute('name') ?? '',
      sheet: each.hasAttribute('localSheetId') ? Number(each.getAttribute('localSheetId')) : null,
      formula: each.textContent,
    }));
  }

  get countsFrom1904(): boolean {
    return isOn(this.parts.root(BOOK).querySelector('workbookPr'), 'date1904');
  }

  sheet(name: string | undefined): Worksheet {
    const only = this.sheets.length === 1 && name === undefined;
    const found = this.sheets.find((sheet) => only || sheet.name.toLowerCase() === name?.toLowerCase());
    if (found) return found;
    const names = this.sheets.map((sheet) => `"${sheet.name}"`).join(', ');
    throw new MistakeError(`Give \`sheet\` as one of ${names}, or list a new one in \`addSheets\`.`);
  }

  addSheet(name: string): Worksheet {
    const list = this.parts.change(BOOK).querySelector('sheets') ?? this.parts.root(BOOK);
    const others = Array.from(list.children);
    if (!/^(?!')[^\\/?*[\]:\p{Cc}]{1,31}(?<!')$/u.test(name) || name.length > 31)
      throw new MistakeError(
        `A sheet cannot be named "${name}". Use 1 to 31 characters, and none of \\ / ? * [ ] :`,
      );
    if (others.some((other) => other.getAttribute('name')?.toLowerCase() === name.toLowerCase()))
      throw new MistakeError(`There is a sheet named "${name}" already.`);
    let sheetId = Math.max(0, ...others.map((other) => Number(other.getAttribute('sheetId')))) + 1;
    while (this.parts.names.includes(`xl/worksheets/sheet${sheetId}.xml`)) sheetId++;
    const [Target, Id] = [`worksheets/sheet${sheetId}.xml`, `rIdSheet${sheetId}`];
    this.parts.create(
      `xl/${Target}`,
      `<worksheet xmlns="${MAIN}"><dimension ref="A1"/><sheetData/></worksheet>`,
    );
    add(this.parts.change(TYPES), 'Override', {
      PartName: `/xl/${Target}`,
      ContentType: `${TYPE}.worksheet+xml`,
    });
    add(this.parts.change(BOOK_LINKS), 'Relationship', { Id, Type: `${RELATION}/worksheet`, Target });
    add(list, 'sheet', { name, sheetId }).setAttributeNS(RELATION, 'r:id', Id);
    return this.#open(name, `xl/${Target}`);
  }

  put(sheet: Worksheet, spot: Spot, { value, formula, date, ...look }: MarkedCell & Look): SheetCell {
    const at = `${sheet.name}!${addressOf(spot)}`;
    const given = [value, formula, date].filter((each) => each !== undefined).length;
    if (given > 1) throw new MistakeError(`Give ${at} only one of value, formula and date.`);
    if (given > 0 && this.#tableHeads.get(sheet)?.some((range) => covers(range, spot)))
      throw new MistakeError(`${at} names a column of an Excel table, and can be changed only in Excel.`);
    const cell = sheet.cellAt(spot);
    const style = Number(cell.element.getAttribute('s'));
    if (formula !== undefined) sheet.setFormula(cell, storedFormula(formula));
    else if (given > 0) sheet.setValue(cell, date === undefined ? (value ?? null) : this.#serialOf(date));
    if (date !== undefined && !this.#styles.showsDate(style)) look.format ??= 'yyyy-mm-dd';
    if (typeof value === 'string' && value.includes('\n')) look.wrap = true;
    cell.element.setAttribute('s', String(this.#styles.derive(style, look)));
    return cell;
  }

  save(): Bytes {
    const book = this.parts.change(BOOK);
    const settings = childrenNamed(book, 'calcPr')[0] ?? make(book, 'calcPr');
    settings.setAttribute('fullCalcOnLoad', '1');
    // Together with that, one version's number would mark each result of zero as made up by XlsxWriter.
    settings.removeAttribute('calcId');
    if (!settings.parentNode)
      BEFORE_CALCULATION.flatMap((name) => childrenNamed(book, name))
        .at(-1)
        ?.after(settings);
    // Excel makes its list of formulas anew, but calls a file damaged if the list is out of date.
    for (const chain of this.#links('calcChain')) {
      this.parts.change(BOOK_LINKS).removeChild(chain);
      this.parts.change(TYPES).querySelector('[ContentType$="calcChain+xml"]')?.remove();
      this.parts.remove(partOf(chain));
    }
    return this.parts.save();
  }

  #serialOf(date: string): number {
    const from1904 = this.countsFrom1904;
    if (date < (from1904 ? '1904' : '1900-03'))
      throw new MistakeError(`Excel has no date as early as ${date}. Write it as text.`);
    return (Date.parse(date) - Date.parse(from1904 ? '1904-01-01' : '1899-12-30')) / DAY_MS;
  }

  #links(kind: string, list = BOOK_LINKS): Element[] {
    if (!this.parts.names.includes(list)) return [];
    return Array.from(this.parts.root(list).querySelectorAll(`[Type$="/${kind}"]`));
  }

  #open(name: string, part: string): Worksheet {
    const sheet = new Worksheet(name, this.parts.root(part), this.#strings, () => this.parts.change(part));
    const heads = this.#links('table', part.replace(/[^/]+$/, '_rels/$&.rels'))
      .map((link) => this.parts.root(partOf(link, part)))
      .filter((table) => table.getAttribute('headerRowCount') !== '0')
      .map((table) => cornersOf(table.getAttribute('ref') ?? ''))
      .map(([first, last]) => `${addressOf(first)}:${addressOf({ ...last, row: first.row })}`);
    this.#tableHeads.set(sheet, heads);
    this.sheets.push(sheet);
    return sheet;
  }
}

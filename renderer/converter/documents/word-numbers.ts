/** One of Word's lists. Those of one `family` count on from each other. */
export interface List {
  family: string;
  /** By level. */
  starts: number[];
  /** By level, where the list breaks with its family and starts afresh. */
  restarts: (number | undefined)[];
}

/** Gives the number of each list item, asked in the order of the document. */
export function listCounter(): (list: List, level: number) => number {
  const families = new Map<string, number[]>();
  const begun = new Map<List, Set<number>>();
  return (list, level) => {
    const levels = begun.get(list) ?? new Set();
    const counts = (families.get(list.family) ?? []).slice(0, level + 1);
    const [last, restart] = [counts[level], list.restarts[level]];
    const isFirst = last === undefined || (restart !== undefined && !levels.has(level));
    const number = isFirst ? (restart ?? list.starts[level] ?? 1) : last + 1;
    counts[level] = number;
    families.set(list.family, counts);
    begun.set(list, levels.add(level));
    return number;
  };
}

const attribute = (element: Element | null, name = 'val'): string | undefined =>
  element?.getAttributeNS(element.namespaceURI, name) ?? undefined;

/** Levels go from 0 to 8. */
function numbersIn(holder: Element | undefined, selector: string): number[] {
  const numbers: number[] = [];
  for (const each of holder?.querySelectorAll(selector) ?? [])
    numbers[Number(attribute(each.parentElement, 'ilvl')) % 9] = Number(attribute(each));
  return numbers;
}

function listsIn(numbering: Document): Map<string | undefined, List> {
  const families = new Map(
    Array.from(numbering.querySelectorAll('abstractNum'), (each) => [attribute(each, 'abstractNumId'), each]),
  );
  return new Map(
    Array.from(numbering.querySelectorAll('num'), (list) => {
      const family = attribute(list.querySelector('abstractNumId')) ?? '';
      const starts = Object.assign(numbersIn(families.get(family), 'start'), numbersIn(list, 'start'));
      return [attribute(list, 'numId'), { family, starts, restarts: numbersIn(list, 'startOverride') }];
    }),
  );
}

const MARK = 'list-number:';

/** Mammoth drops the numbers of lists but keeps bookmarks, so each item gets one that names its number. */
export function markListNumbers(xml: Document, numbering: Document, styles: Document | null): void {
  const [lists, count] = [listsIn(numbering), listCounter()];
  const { namespaceURI } = xml.documentElement;
  const styled = new Map(
    Array.from(styles?.querySelectorAll('style') ?? [], (style) => [attribute(style, 'styleId'), style]),
  );
  for (const properties of xml.querySelectorAll('p > pPr')) {
    // The second copy of a text box, for older programs, is the one that Mammoth reads.
    if (properties.closest('Choice') || properties.querySelector(':scope > rPr > :is(del, moveFrom)'))
      continue;
    const style = styled.get(attribute(properties.querySelector(':scope > pStyle')));
    const setting = (name: string): string | undefined =>
      attribute(properties.querySelector(`:scope > numPr > ${name}`) ?? style?.querySelector(name) ?? null);
    const list = lists.get(setting('numId'));
    if (!list) continue;
    const number = count(list, Number(setting('ilvl') ?? 0) % 9);
    if (!properties.parentElement?.querySelector('t')) continue;
    const bookmark = xml.createElementNS(namespaceURI, 'w:bookmarkStart');
    bookmark.setAttributeNS(namespaceURI, 'w:name', MARK + number);
    properties.after(bookmark);
  }
}

/** The number that `markListNumbers` gave an item of Mammoth's list. */
export function markedNumber(item: Element): string | undefined {
  return item.querySelector(`:scope > a[id^="${MARK}"]`)?.id.slice(MARK.length);
}

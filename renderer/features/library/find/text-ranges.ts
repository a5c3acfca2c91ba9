import { matchFolded } from '../../../../preload/contract/words';

const MOST_IN_ROW = 1000;

/** Where a pattern matches the text of an element, also across its inner elements. */
export function rangesIn(element: Element, pattern: RegExp): Range[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: { node: Node; start: number; end: number }[] = [];
  let text = '';
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const start = text.length;
    text += node.nodeValue ?? '';
    nodes.push({ node, start, end: text.length });
  }

  return matchFolded(text, pattern, MOST_IN_ROW).flatMap(([from, to]) => {
    const first = nodes.find(({ end }) => end > from);
    const last = nodes.find(({ end }) => end >= to);
    if (!first || !last) return [];
    const range = new Range();
    range.setStart(first.node, from - first.start);
    range.setEnd(last.node, to - last.start);
    return [range];
  });
}

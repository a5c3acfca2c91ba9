import type { MapNode } from '../tree/fold';
import { currentNode, START, type Layout } from '../tree/layout';
import type { Scale } from './camera';

export const CAPTION_HEIGHT = 20;

export interface Caption {
  node: MapNode;
  /** Its left edge, clear of every dot at its height. */
  x: number;
}

/** The nodes worth naming among dots, the most useful first: where Pi is, labels, then where branches begin. */
export function landmarksOf(layout: Layout): MapNode[] {
  const sizes = new Map<MapNode, number>();
  for (const node of layout.nodes.toReversed()) {
    const size = (sizes.get(node) ?? 0) + (node.folded?.length ?? 1);
    sizes.set(node, size);
    if (node.parent) sizes.set(node.parent, (sizes.get(node.parent) ?? 0) + size);
  }
  const branches = layout.nodes.filter(({ parent, lane }) => !parent || lane !== (parent ?? START).lane);
  branches.sort((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0));
  return [currentNode(layout) ?? [], layout.nodes.filter(({ turn }) => turn.label), branches].flat();
}

/** Names as many of the wanted nodes as have a line of text to themselves. */
export function placeCaptions(layout: Layout, wanted: readonly MapNode[], scale: Scale): Caption[] {
  const takenY = new Map<number, number>();
  const captions: Caption[] = [];
  const rowsCovered = Math.floor((CAPTION_HEIGHT / 2 + scale.height / 2) / scale.row);
  for (const node of wanted) {
    const y = node.row * scale.row;
    const band = Math.floor(y / CAPTION_HEIGHT);
    const clashes = (other: number): boolean =>
      Math.abs((takenY.get(other) ?? Infinity) - y) < CAPTION_HEIGHT;
    if ([band - 1, band, band + 1].some(clashes)) continue;
    takenY.set(band, y);
    const beside = layout.rows.slice(Math.max(0, node.row - rowsCovered), node.row + rowsCovered + 1);
    const lastLane = beside.reduce((last, row) => Math.max(last, row.at(-1)?.lane ?? last), node.lane);
    captions.push({ node, x: lastLane * scale.lane + scale.width / 2 + 9 });
  }
  return captions;
}

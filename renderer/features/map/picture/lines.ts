import type { MapNode } from '../tree/fold';
import { START, type Layout } from '../tree/layout';
import { START_GAP, type Scale } from './camera';

const round = (value: number): number => Math.round(value * 10) / 10;

export function startY(scale: Scale): number {
  return -scale.height / 2 - START_GAP;
}

/** SVG path data from a node's parent to the node. It turns between the rows, so it passes under no other node. */
function lineTo({ parent, lane, row }: MapNode, scale: Scale): string {
  const [fromX, toX] = [round((parent ?? START).lane * scale.lane), round(lane * scale.lane)];
  const [fromY, toY] = [round(parent ? parent.row * scale.row : startY(scale)), round(row * scale.row)];
  if (fromX === toX) return `M${fromX} ${fromY}V${toY}`;
  const turnY = round(parent ? (fromY + toY) / 2 : -scale.height / 2 - START_GAP / 2.6);
  const radius = round(Math.min(12, Math.max(0, scale.row - scale.height) / 2, scale.lane / 2));
  const across = Math.sign(toX - fromX) * radius;
  return (
    `M${fromX} ${fromY}V${round(turnY - radius)}q0 ${radius} ${across} ${radius}` +
    `H${round(toX - across)}q${across} 0 ${across} ${radius}V${toY}`
  );
}

export function linesTo(nodes: readonly MapNode[], scale: Scale): string {
  return nodes.map((node) => lineTo(node, scale)).join('');
}

/** Path data that, stroked with round caps, is a dot on each node. */
export function dotsOn(nodes: readonly MapNode[], scale: Pick<Scale, 'lane' | 'row'>): string {
  return nodes.map(({ lane, row }) => `M${round(lane * scale.lane)} ${round(row * scale.row)}h0`).join('');
}

export function nodesInRows({ rows }: Layout, firstRow: number, lastRow: number): MapNode[] {
  return rows.slice(Math.max(0, firstRow), Math.max(0, lastRow + 1)).flat();
}

/** The node closest to a point, if one lies within `reach` pixels. */
export function nodeNear(
  layout: Layout,
  scale: Scale,
  x: number,
  y: number,
  reach: number,
): MapNode | undefined {
  let [nearest, least]: [MapNode | undefined, number] = [undefined, reach];
  for (const node of nodesInRows(
    layout,
    Math.floor((y - reach) / scale.row),
    Math.ceil((y + reach) / scale.row),
  )) {
    const distance = Math.hypot(node.lane * scale.lane - x, node.row * scale.row - y);
    if (distance <= least) [nearest, least] = [node, distance];
  }
  return nearest;
}

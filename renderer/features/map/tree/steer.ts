import type { MapNode } from './fold';
import { currentNode, type Layout } from './layout';

function below({ children, lane }: MapNode): MapNode | undefined {
  return children.find((child) => child.lane === lane) ?? children[0];
}

function nextFork(from: MapNode, step: (node: MapNode) => MapNode | null | undefined): MapNode {
  let node = from;
  for (let next = step(node); next; next = step(node)) {
    node = next;
    if (node.children.length > 1) break;
  }
  return node;
}

/** The node that a key leads to; undefined for a key that leads nowhere. */
export function steer(layout: Layout, from: MapNode, key: string): MapNode | undefined {
  const row = layout.rows[from.row] ?? [];
  switch (key) {
    case 'ArrowUp':
      return from.parent ?? from;
    case 'ArrowDown':
      return below(from) ?? from;
    case 'ArrowLeft':
      return row[row.indexOf(from) - 1] ?? from;
    case 'ArrowRight':
      return row[row.indexOf(from) + 1] ?? from;
    case 'PageUp':
      return nextFork(from, ({ parent }) => parent);
    case 'PageDown':
      return nextFork(from, below);
    case 'Home':
      return layout.rows[0]?.[0];
    case 'End':
      return currentNode(layout) ?? from;
    default:
      return undefined;
  }
}

import { Bookmark } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { MapNode } from '../tree/fold';
import { currentNode, type Layout } from '../tree/layout';
import { nameOf, shortNameOf } from '../wording';
import type { Scale } from './camera';
import { CAPTION_HEIGHT, landmarksOf, placeCaptions } from './captions';
import { dotsOn } from './lines';
import { HereBadge } from './node-view';

interface DotsProps {
  layout: Layout;
  nodes: MapNode[];
  scale: Scale;
  matched: ReadonlyMap<MapNode, number> | null;
}

export function Dots({ layout, nodes, scale, matched }: DotsProps): ReactNode {
  const current = currentNode(layout);
  const dots = (look: string, size: number, wanted: (node: MapNode) => unknown): ReactNode => (
    <path d={dotsOn(nodes.filter(wanted), scale)} className={look} strokeWidth={size} />
  );
  // Where the rows are closer than dots are wide, only the ends of branches get one.
  const drawn = (node: MapNode): boolean => scale.row > 5 || node.children.length === 0;
  const size = scale.width;
  return (
    <>
      {dots('stroke-muted', size, (node) => drawn(node) && !layout.tree.path.has(node.turn))}
      {dots('stroke-accent', size + 1, (node) => drawn(node) && layout.tree.path.has(node.turn))}
      {scale.row > 12 && dots('stroke-canvas', size - 3, ({ folded, turn }) => folded ?? turn.relative)}
      {dots('stroke-danger', size + 1, ({ turn, folded }) => !folded && turn.failed)}
      {dots('stroke-warning', size + 3, (node) => (matched ? matched.has(node) : node.turn.label))}
      {dots('stroke-accent/30', size + 12, (node) => node === current)}
      {dots('stroke-accent', size + 4, (node) => node === current)}
    </>
  );
}

interface CaptionsProps extends Omit<DotsProps, 'nodes'> {
  /** Named before any other. */
  focused: MapNode | undefined;
  firstRow: number;
  lastRow: number;
}

/** Dots alone would not tell one branch from another, so as many as have room are named in the margin. */
export function Captions({ layout, scale, matched, focused, firstRow, lastRow }: CaptionsProps): ReactNode {
  const current = currentNode(layout);
  const landmarks = useMemo(() => landmarksOf(layout), [layout]);
  // The margin may be lanes away, so "You are here" takes the free side of its dot where there is one.
  const hereOnLeft = current?.lane === layout.firstLane;
  const captions = useMemo(() => {
    const wanted = [current ?? [], focused ?? [], matched ? [...matched.keys()] : landmarks].flat();
    return placeCaptions(layout, hereOnLeft ? wanted.filter((node) => node !== current) : wanted, scale);
  }, [layout, current, hereOnLeft, focused, matched, landmarks, scale]);
  const inMargin = captions
    .filter(({ node }) => node.row >= firstRow && node.row <= lastRow)
    .map(({ node, x }) => {
      const from = node.lane * scale.lane + scale.width / 2 + 3;
      const { label } = node.turn;
      return (
        <div
          key={node.id}
          aria-hidden
          className="pointer-events-none absolute flex items-center text-xs"
          style={{
            left: from,
            top: Math.round(node.row * scale.row) - CAPTION_HEIGHT / 2,
            height: CAPTION_HEIGHT,
          }}
        >
          <span className="mr-1 border-t border-dotted border-line-strong" style={{ width: x - from - 4 }} />
          <span
            data-node={node.id}
            className={`pointer-events-auto flex w-38 cursor-pointer items-center gap-1 hover:text-ink ${label || node === focused ? 'font-semibold' : 'text-muted'}`}
          >
            {label && node !== current && <Bookmark size={13} className="fill-current text-warning" />}
            {node === current ? (
              <HereBadge className="" />
            ) : (
              <span className="truncate">{node.folded ? nameOf(node) : shortNameOf(node.turn)}</span>
            )}
          </span>
        </div>
      );
    });
  return (
    <>
      {inMargin}
      {current && hereOnLeft && (
        <div
          aria-hidden
          className="absolute"
          style={{
            left: current.lane * scale.lane - scale.width / 2 - 10,
            top: Math.round(current.row * scale.row),
          }}
        >
          <HereBadge className="right-0 -translate-y-1/2" />
        </div>
      )}
    </>
  );
}

import { memo, type PointerEvent, type ReactNode } from 'react';
import type { MapNode } from '../tree/fold';
import { currentNode, type Layout } from '../tree/layout';
import { clamp, type Camera, type Scale, type Stage } from './camera';
import { dotsOn, linesTo } from './lines';
import type { Aim } from './use-camera';

const PADDING = 7;

function miniatureScale({ rows, firstLane, lastLane }: Layout): Scale {
  const lane = Math.min(11, 60 / (lastLane - firstLane + 1));
  return { detail: 'dots', lane, row: Math.min(9, 128 / rows.length), width: 0, height: 0 };
}

const Miniature = memo(function Miniature(props: {
  layout: Layout;
  matched: ReadonlyMap<MapNode, number> | null;
}) {
  const { layout, matched } = props;
  const scale = miniatureScale(layout);
  const joined = layout.nodes.filter(({ parent }) => parent);
  const current = currentNode(layout);
  return (
    <g fill="none" strokeLinecap="round">
      <path d={linesTo(joined, scale)} className="stroke-line-strong" strokeWidth={1.25} />
      <path
        d={linesTo(
          joined.filter(({ turn }) => layout.tree.path.has(turn)),
          scale,
        )}
        className="stroke-accent"
        strokeWidth={1.75}
      />
      <path d={dotsOn([...(matched?.keys() ?? [])], scale)} className="stroke-warning" strokeWidth={4} />
      {current && <path d={dotsOn([current], scale)} className="stroke-accent" strokeWidth={6} />}
    </g>
  );
});

interface OverviewProps {
  stage: Stage;
  camera: Camera;
  scale: Scale;
  matched: ReadonlyMap<MapNode, number> | null;
  jump: (aim: Aim) => void;
}

/** The whole tree in small, with the part in view marked. It is for the pointer; the keys reach every node anyway. */
export function Overview({ stage, camera, scale, matched, jump }: OverviewProps): ReactNode {
  const { layout } = stage;
  const small = miniatureScale(layout);
  const width = Math.max(32, (layout.lastLane - layout.firstLane) * small.lane + 2 * PADDING);
  const height = (layout.rows.length - 1) * small.row + 2 * PADDING;
  const left = ((layout.firstLane + layout.lastLane) / 2) * small.lane - width / 2;
  const span = (axis: 'lane' | 'row', view: number, from: number, length: number): [number, number] => {
    const reach = Math.max(3, (view / 2 / scale[axis]) * small[axis]);
    const start = clamp(camera[axis] * small[axis] - reach, from + 2, from + length - 6);
    return [start, clamp(camera[axis] * small[axis] + reach, start + 4, from + length - 2) - start];
  };
  const [x, markWidth] = span('lane', stage.width, left, width);
  const [y, markHeight] = span('row', stage.height, -PADDING, height);
  const follow = (event: PointerEvent<SVGSVGElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const box = event.currentTarget.getBoundingClientRect();
    const lane = (event.clientX - box.left + left) / small.lane;
    const row = (event.clientY - box.top - PADDING) / small.row;
    jump(({ zoom }) => ({ lane, row, zoom }));
  };
  return (
    <div
      aria-hidden
      className="absolute right-3 bottom-13 cursor-pointer rounded-lg border bg-raised will-change-transform"
      style={{ width: width + 2, height: height + 2 }}
    >
      <svg
        width={width}
        height={height}
        viewBox={`${left} ${-PADDING} ${width} ${height}`}
        onPointerDown={follow}
        onPointerMove={follow}
      >
        <Miniature layout={layout} matched={matched} />
      </svg>
      <div
        className="pointer-events-none absolute top-0 left-0 rounded border border-muted bg-hover will-change-transform"
        style={{ translate: `${x - left}px ${y + PADDING}px`, width: markWidth, height: markHeight }}
      />
    </div>
  );
}

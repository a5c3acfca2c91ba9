import { memo, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import type { MapNode } from '../tree/fold';
import { currentNode, START, type Layout } from '../tree/layout';
import type { Turn } from '../tree/turns';
import { START_GAP, START_HEIGHT, type Region, type Scale } from './camera';
import { Captions, Dots } from './dots';
import { linesTo, nodesInRows, startY } from './lines';
import { HereBadge, NodeView } from './node-view';

/** Up to this many nodes are all kept in the page, so a screen reader can browse them too. */
const ALL_KEPT = 40;

interface SceneProps extends Region {
  chatId: string;
  layout: Layout;
  scale: Scale;
  focused: MapNode | undefined;
  selected: MapNode | undefined;
  /** The way to the selected turn. */
  previewed: ReadonlySet<Turn>;
  matched: ReadonlyMap<MapNode, number> | null;
}

/** All that is drawn for one region of the grid. Panning only shifts it. */
export const Scene = memo(function Scene(props: SceneProps) {
  const { chatId, layout, scale, focused, selected, previewed, matched } = props;
  const { firstLane, lastLane, firstRow, lastRow } = props;
  const { path } = layout.tree;
  const current = currentNode(layout);
  const isDots = scale.detail === 'dots';
  const near = nodesInRows(layout, firstRow, lastRow + 1).filter(({ lane, parent }) => {
    const from = (parent ?? START).lane;
    return Math.max(lane, from) >= firstLane && Math.min(lane, from) <= lastLane;
  });
  const boxed = new Set(layout.nodes.length <= ALL_KEPT ? layout.nodes : isDots ? [] : near);
  for (const node of [focused, selected, current]) if (node) boxed.add(node);

  const lines = (
    look: string,
    width: number,
    wanted: (turn: Turn) => boolean,
    dashes?: string,
  ): ReactNode => (
    <path
      d={linesTo(
        near.filter(({ turn }) => wanted(turn)),
        scale,
      )}
      className={look}
      strokeWidth={width}
      strokeDasharray={dashes}
    />
  );
  const [left, top] = [Math.round(firstLane * scale.lane), Math.round(firstRow * scale.row) - START_GAP];
  const [width, height] = [Math.round(lastLane * scale.lane) - left, Math.round(lastRow * scale.row) - top];
  return (
    <>
      <svg
        aria-hidden
        fill="none"
        strokeLinecap="round"
        viewBox={`${left} ${top} ${width} ${height}`}
        className="absolute"
        style={{ left, top, width, height }}
      >
        {lines('stroke-line-strong', 1.5, (turn) => !path.has(turn) && !turn.relative)}
        {lines('stroke-muted', 1.5, (turn) => turn.relative !== undefined, '2 5')}
        {lines('stroke-ink', 2, (turn) => previewed.has(turn) && !path.has(turn))}
        {lines('stroke-accent', isDots ? 2.5 : 3, (turn) => path.has(turn))}
        {isDots && <Dots layout={layout} nodes={near} scale={scale} matched={matched} />}
      </svg>
      <div
        aria-hidden
        className="absolute flex -translate-1/2 items-center rounded-full border bg-sunken px-2.5 text-xs font-medium whitespace-nowrap text-muted"
        style={{ left: 0, top: Math.round(startY(scale)), height: START_HEIGHT }}
      >
        {t('start')}
        {!current && <HereBadge className="left-full ml-1.5" />}
      </div>
      {isDots && (
        <Captions
          layout={layout}
          scale={scale}
          matched={matched}
          focused={focused}
          firstRow={firstRow}
          lastRow={lastRow}
        />
      )}
      {[...boxed]
        .sort((a, b) => a.order - b.order)
        .map((node) => {
          const siblings = node.parent?.children ?? layout.roots;
          return (
            <NodeView
              key={node.id}
              chatId={chatId}
              node={node}
              scale={scale}
              position={siblings.indexOf(node) + 1}
              siblings={siblings.length}
              onPath={path.has(node.turn)}
              current={node === current}
              selected={node === selected}
              focusable={node === focused}
              matches={matched && (matched.get(node) ?? 0)}
            />
          );
        })}
    </>
  );
});

import { Bookmark, ChevronsUpDown, MapPin } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { useModelName } from '../../models/models-store';
import type { MapNode } from '../tree/fold';
import { excerptOf, factsOf, nameOf, shortNameOf } from '../wording';
import type { Scale } from './camera';
import { KindIcon, TurnCard } from './turn-card';

export interface NodeProps {
  chatId: string;
  node: MapNode;
  scale: Scale;
  position: number;
  siblings: number;
  onPath: boolean;
  current: boolean;
  selected: boolean;
  focusable: boolean;
  /** How many of its turns match; null while nothing is searched for. */
  matches: number | null;
}

function surfaceOf({ node: { turn, folded }, onPath, current, matches }: NodeProps): string {
  if (matches) return 'border-warning bg-warning-soft';
  if (turn.kind === 'chat') return 'border-dashed border-muted bg-canvas';
  if (folded)
    return onPath ? 'border-accent/50 bg-accent-soft text-accent' : 'border-line-strong bg-sunken text-muted';
  if (current) return 'border-accent bg-accent-soft outline-1 outline-accent';
  const summary = turn.kind === 'compaction' || turn.kind === 'branch-summary';
  if (summary) return `border-dashed bg-sunken ${onPath ? 'border-accent' : 'border-muted'}`;
  return onPath ? 'border-accent/60 bg-raised' : 'border-line-strong bg-canvas';
}

const Title = memo(function Title({ node: { turn }, lines }: { node: MapNode; lines: number }) {
  return (
    <div className="flex h-full items-center gap-1.5 px-2 text-xs">
      {turn.label ? (
        <Bookmark size={13} aria-hidden className="fill-current text-warning" />
      ) : (
        <KindIcon turn={turn} />
      )}
      <span
        className={`min-w-0 ${lines > 1 ? 'line-clamp-2 wrap-anywhere' : 'truncate'} ${turn.label ? 'font-semibold' : ''}`}
      >
        {shortNameOf(turn)}
      </span>
    </div>
  );
});

const Segment = memo(function Segment({ node, matches }: Pick<NodeProps, 'node' | 'matches'>) {
  return (
    <div className="flex h-full items-center gap-1 pr-3 pl-2 text-xs font-medium whitespace-nowrap">
      <ChevronsUpDown size={13} aria-hidden />
      {nameOf(node)}
      {!!matches && <span className="rounded-full bg-warning px-1.5 text-canvas">{matches}</span>}
    </div>
  );
});

export function HereBadge({ className }: { className: string }): ReactNode {
  return (
    <span
      className={`absolute flex h-4.5 items-center gap-1 rounded-full bg-accent pr-2 pl-1.5 text-xs font-medium whitespace-nowrap text-on-accent ${className}`}
    >
      <MapPin size={13} aria-hidden />
      {t('youAreHere')}
    </span>
  );
}

function Face({ chatId, node, scale, current, matches }: NodeProps): ReactNode {
  if (scale.detail === 'dots') return null;
  if (node.folded) return <Segment node={node} matches={matches} />;
  // Rounded, so that a card is not drawn anew at every step of a zoom.
  const [letters, lines] = [Math.floor((scale.width - 22) / 20) * 3, Math.floor((scale.height - 40) / 16)];
  return (
    <>
      {scale.detail === 'cards' ? (
        <TurnCard chatId={chatId} turn={node.turn} letters={letters} lines={lines} current={current} />
      ) : (
        <Title node={node} lines={scale.height > 40 ? 2 : 1} />
      )}
      {current && <HereBadge className="top-full left-1/2 -mt-1 -translate-x-1/2" />}
    </>
  );
}

/** Clicks and keys are handled once, by the tree. */
export const NodeView = memo(function NodeView(props: NodeProps) {
  const { node, scale, current, selected, matches } = props;
  const modelName = useModelName();
  const isDot = scale.detail === 'dots';
  const isSegment = node.folded !== null && !isDot;
  const [width, height] = isDot ? [16, 16] : [scale.width, isSegment ? 26 : scale.height];
  const shape = isDot || isSegment ? 'rounded-full' : scale.detail === 'cards' ? 'rounded-xl' : 'rounded-lg';
  const surface = isDot
    ? ''
    : `border hover:border-ink ${surfaceOf(props)} ${matches === 0 ? 'border-line! text-muted!' : ''}`;
  return (
    <div
      role="treeitem"
      data-node={node.id}
      tabIndex={props.focusable ? 0 : -1}
      aria-label={nameOf(node)}
      // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- a global attribute since ARIA 1.3
      aria-description={
        node.folded ? t('opensStretch') : [excerptOf(node.turn), ...factsOf(node.turn, modelName)].join('. ')
      }
      aria-level={node.row + 1}
      aria-posinset={props.position}
      aria-setsize={props.siblings}
      aria-expanded={node.folded ? false : undefined}
      aria-current={current ? 'location' : undefined}
      aria-selected={selected}
      className={`absolute cursor-pointer focus-visible:outline-2 focus-visible:outline-offset-4 ${shape} ${surface} ${isSegment ? '-translate-x-1/2' : ''} ${selected ? 'border-ink! ring-1 ring-ink' : ''}`}
      style={{
        left: Math.round(node.lane * scale.lane - (isSegment ? 0 : width / 2)),
        top: Math.round(node.row * scale.row - height / 2),
        width: isSegment ? undefined : Math.round(width),
        height: Math.round(height),
      }}
    >
      <Face {...props} />
    </div>
  );
});

import { Waypoints } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { useChatTitle, useOutline } from '../../../app/outline-store';
import { announce } from '../../../ui/announcer';
import { openMenu } from '../../../ui/menu';
import { previewBranch, setDestination, showLatest, usePreviewedLeaf } from '../../conversation/view-store';
import { ChatWaits, useChatWaits } from '../../storage/chat-waits';
import { useTurns } from '../map-store';
import { MapPicture, type PictureHandle } from '../picture/map-picture';
import type { MapNode } from '../tree/fold';
import { standsAt, type Turn, type TurnTree } from '../tree/turns';
import { useFullTurns } from '../use-full-turns';
import { titleOf } from '../wording';
import { Toolbar } from './toolbar';
import { actionsOn } from './turn-actions';
import { TurnDetails } from './turn-details';
import { useMapLayout } from './use-map-layout';
import { useRelatives } from './use-relatives';
import { useMatches, type Search } from './use-search';
import { useSize } from './use-size';

export function MapPanel({ chatId }: ChatProps): ReactNode {
  const file = useChat(chatId, (chat) => chat.file);
  const { turns } = useTurns(chatId);
  const loading = useOutline(file) === undefined && file !== null;
  const waits = useChatWaits(chatId);
  if (file && turns.length > 0) return <ChatMap key={file} chatId={chatId} file={file} />;
  if (loading) return waits && <ChatWaits />;
  return (
    <div className="m-auto flex max-w-72 flex-col items-center gap-2 p-4 text-center">
      <Waypoints size={32} aria-hidden className="mb-1 text-accent" />
      <p className="text-base font-semibold">{t('emptyTitle')}</p>
      <p className="text-muted">{t('emptyText')}</p>
    </div>
  );
}

/** The conversation's preview is the selection. Only what cannot be previewed is remembered here. */
function useSelection(chatId: string, tree: TurnTree): [Turn | undefined, (turn: Turn | null) => void] {
  const [ownId, setOwnId] = useState('');
  const own = tree.turnOf.get(ownId);
  const previewed = tree.turnOf.get(usePreviewedLeaf(chatId) ?? '');
  const select = (turn: Turn | null): void => {
    const canPreview = turn !== null && !turn.relative && !standsAt(tree, turn);
    setOwnId(turn && !canPreview ? turn.id : '');
    if (!turn || turn.relative) return showLatest(chatId);
    previewBranch(chatId, canPreview ? turn.endId : null);
    setDestination(chatId, { entryId: turn.id });
  };
  return [previewed ?? (own?.relative || own === tree.current ? own : undefined), select];
}

function ChatMap({ chatId, file }: ChatProps & { file: string }): ReactNode {
  const title = useChatTitle(chatId);
  const relatives = useRelatives(file);
  const tree = useFullTurns(chatId, relatives);
  const [selected, select] = useSelection(chatId, tree);
  const { layout, open, foldAgain } = useMapLayout(tree, selected?.id ?? null);

  const [search, setSearch] = useState<Search>({ query: '', filters: [] });
  const { matches, isComplete } = useMatches(file, tree, search);
  const matched = useMemo(() => {
    if (!matches) return null;
    const counts = new Map<MapNode, number>();
    for (const { id } of matches) {
      const node = layout.nodeOf.get(id);
      if (node) counts.set(node, (counts.get(node) ?? 0) + 1);
    }
    return counts;
  }, [layout, matches]);
  const position = selected && matches ? matches.indexOf(selected) : -1;

  const picture = useRef<PictureHandle>(null);
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  const stage = useMemo(() => size && { ...size, layout }, [size, layout]);

  // Steps that are asked for before all matches are known wait for them.
  const waitingSteps = useRef(0);
  const step = (more: number): void => {
    const by = waitingSteps.current + more;
    waitingSteps.current = isComplete ? 0 : by;
    if (!isComplete || by === 0) return;
    const turn = matches?.at((position < 0 && by < 0 ? by : position + by) % matches.length);
    if (!turn) return;
    select(turn);
    picture.current?.show(turn.id);
    announce(titleOf(turn));
  };
  const catchUp = useEffectEvent(() => step(0));
  useEffect(() => {
    if (isComplete) catchUp();
  }, [isComplete]);
  return (
    <>
      <Toolbar
        search={search}
        onSearch={(next) => {
          waitingSteps.current = 0;
          setSearch(next);
        }}
        found={matches && { number: position + 1, count: matches.length }}
        onStep={step}
        onSave={(format) =>
          void import('../export/save-map').then(({ saveMap }) => saveMap(layout, title, format))
        }
      />
      <div ref={area} className="relative min-h-0 flex-1">
        {stage && (
          <MapPicture
            ref={picture}
            chatId={chatId}
            stage={stage}
            selectedId={selected?.id ?? null}
            matched={matched}
            onChoose={({ turn, folded }) => (folded ? open(folded) : select(turn))}
            onDeselect={selected && (() => select(null))}
            onMenu={({ turn }, anchor) => {
              if (turn.relative) return select(turn);
              openMenu({
                anchor,
                label: t('moreForTurn'),
                items: Object.values(actionsOn(chatId, tree, turn)).flat(),
              });
            }}
            onFold={foldAgain}
          />
        )}
      </div>
      {selected ? (
        <TurnDetails chatId={chatId} tree={tree} turn={selected} onClose={() => select(null)} />
      ) : (
        <p className="shrink-0 border-t px-4 py-2 text-xs text-muted">
          {t(layout.lastLane > layout.firstLane ? 'hintBranched' : 'hintStraight')}
        </p>
      )}
    </>
  );
}

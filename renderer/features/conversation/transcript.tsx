import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { ArrowDown } from 'lucide-react';
import { useCallback, useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../../../locales/conversation';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { wantBodies } from '../../app/outline-store';
import { Button } from '../../ui/button';
import { isLive } from './live-entries';
import { RowView } from './row-view';
import { entryIdsOf, estimateHeight, type Row } from './rows';
import { TranscriptEnd } from './transcript-end';
import { TurnEnd } from './turn-end';
import { useFollowing } from './use-following';
import { useKeepsPlace } from './use-keeps-place';
import { setDestination, useDestination } from './view-store';

const ROWS_READ_AHEAD = 12;

/** Where the reader was in each chat that they left scrolled up. */
const places = new Map<string, { offset: number; measured: VirtualItem[] }>();

interface TranscriptProps extends ChatProps {
  rows: Row[];
  /** The rows before these are still being read. */
  onlyEnd: boolean;
}

export function Transcript(props: TranscriptProps): ReactNode {
  // The end is of no use to a reader who was elsewhere.
  return props.onlyEnd && places.has(props.chatId) ? <div className="flex-1" /> : <RowList {...props} />;
}

function RowList({ chatId, rows, onlyEnd }: TranscriptProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const place = places.get(chatId);
  const { following, isAtEnd, follow } = useFollowing(scroller, content, !place);
  const keepsPlace = useKeepsPlace(scroller, onlyEnd, following);
  const heightAt = (index: number): number => (rows[index] ? estimateHeight(rows[index]) : 0);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: heightAt,
    initialRect: { width: window.innerWidth, height: window.innerHeight },
    initialOffset: () =>
      place?.offset ??
      Math.max(0, rows.reduce((sum, row) => sum + estimateHeight(row), 0) - window.innerHeight),
    initialMeasurementsCache: place?.measured,
    anchorTo: keepsPlace ? 'end' : 'start',
    overscan: 2,
  });
  // A long answer grows at its foot, which must not move a reader who is in the middle of it.
  // While following, the end is held anyway, and a correction from stale sizes would look like scrolling up.
  list.shouldAdjustScrollPositionOnItemSizeChange = ({ end }) =>
    !following && end <= (list.scrollOffset ?? 0);

  useEffect(
    () => () => {
      if (following || onlyEnd) places.delete(chatId);
      else places.set(chatId, { offset: list.scrollOffset ?? 0, measured: list.takeSnapshot() });
    },
    [chatId, following, onlyEnd, list],
  );

  const destination = useDestination(chatId);
  useLayoutEffect(() => {
    if (!destination) return;
    const { entryId } = destination;
    const index = entryId ? rows.findIndex((row) => entryIdsOf(row).includes(entryId)) : -1;
    // A chat that fits on screen is at its end wherever the reader looks.
    follow(index < 0 || scroller.current?.scrollHeight === scroller.current?.clientHeight);
    if (index >= 0) list.scrollToIndex(index, { align: 'start' });
    else list.cancelScroll();
    setDestination(chatId, undefined);
  }, [chatId, destination, rows, list, follow]);

  const items = list.getVirtualItems();
  const [first, last] = [items[0], items.at(-1)];
  const file = useChat(chatId, (chat) => chat.file);
  const [from, to] = [
    Math.max(0, (first?.index ?? 0) - ROWS_READ_AHEAD),
    (last?.index ?? 0) + ROWS_READ_AHEAD,
  ];
  useEffect(() => {
    if (file)
      wantBodies(
        file,
        rows
          .slice(from, to)
          .flatMap(entryIdsOf)
          .filter((id) => !isLive(id)),
      );
  }, [file, rows, from, to]);

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="region"
        aria-label={t('conversation')}
        aria-busy={onlyEnd}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
        tabIndex={0}
        className="h-full overflow-x-hidden overflow-y-auto px-5 -outline-offset-2 contain-strict [overflow-anchor:none] [scrollbar-gutter:stable_both-edges]"
      >
        <div className="mx-auto max-w-column">
          <div ref={content} className="flow-root pb-4">
            {/* Rows stand in the normal flow, so one that grows moves the rest in the same frame. */}
            <div style={{ paddingTop: first?.start, paddingBottom: list.getTotalSize() - (last?.end ?? 0) }}>
              {items.map(({ key, index }) => (
                <div
                  key={key}
                  ref={list.measureElement}
                  data-index={index}
                  data-entries={rows[index] && entryIdsOf(rows[index]).join(' ')}
                  className="flow-root"
                >
                  {rows[index] && <RowView chatId={chatId} row={rows[index]} />}
                  <TurnEnd chatId={chatId} row={rows[index]} next={rows[index + 1]} />
                </div>
              ))}
            </div>
            <TranscriptEnd chatId={chatId} />
          </div>
        </div>
      </div>
      {!isAtEnd && (
        <Button
          icon={ArrowDown}
          onClick={() => setDestination(chatId, {})}
          className="absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full! shadow-float"
        >
          {t('jumpToLatest')}
        </Button>
      )}
    </div>
  );
}

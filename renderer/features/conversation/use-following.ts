import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { onShift } from '../../ui/scroll-shift';

const NEAR_END_PX = 24;

const gapOf = (list: Element): number => list.scrollHeight - list.clientHeight - list.scrollTop;

interface Following {
  following: boolean;
  /** Also true for a reader who was sent to a message that happens to be near the end. */
  isAtEnd: boolean;
  follow: (following: boolean) => void;
}

/**
 * Keeps a list at its end as it grows, until the reader scrolls up, and again once they come back.
 * The content's parent is held at its last settled height: content that shrinks for a moment would
 * otherwise pull the position up, just as a reader does.
 */
export function useFollowing(
  scroller: RefObject<HTMLElement | null>,
  content: RefObject<HTMLElement | null>,
  initially: boolean,
): Following {
  const [following, setFollowing] = useState(initially);
  const [isNearEnd, setNearEnd] = useState(initially);
  const current = useRef(initially);
  const last = useRef({ top: 0, viewHeight: 0 });

  const settle = useCallback(() => {
    const [list, rows] = [scroller.current, content.current];
    if (!list || !rows) return;
    rows.parentElement?.style.setProperty('min-height', `${rows.getBoundingClientRect().height}px`);
    if (current.current) list.scrollTop = list.scrollHeight;
    last.current = { top: list.scrollTop, viewHeight: list.clientHeight };
    setNearEnd(gapOf(list) < NEAR_END_PX);
  }, [scroller, content]);

  const follow = useCallback(
    (next: boolean) => {
      current.current = next;
      setFollowing(next);
      if (next) settle();
    },
    [settle],
  );

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list || !content.current) return undefined;
    const watchReader = (): void => {
      const { scrollTop: top, clientHeight: viewHeight } = list;
      const gap = gapOf(list);
      const moved = top - last.current.top;
      // A view that grows pulls the position up too, but never by more than it grew.
      const wentUp = -moved > Math.max(0, viewHeight - last.current.viewHeight) + 1 && gap > 1;
      last.current = { top, viewHeight };
      setNearEnd(gap < NEAR_END_PX);
      if (current.current && wentUp) follow(false);
      else if (!current.current && moved > 0 && gap < NEAR_END_PX) follow(true);
    };
    onShift(list, (distance) => (last.current.top += distance));
    list.addEventListener('scroll', watchReader, { passive: true });
    const resizes = new ResizeObserver(() => {
      if (current.current) watchReader();
      settle();
    });
    resizes.observe(list);
    resizes.observe(content.current);
    return () => {
      resizes.disconnect();
      list.removeEventListener('scroll', watchReader);
    };
  }, [scroller, content, follow, settle]);

  return { following, isAtEnd: following || isNearEnd, follow };
}

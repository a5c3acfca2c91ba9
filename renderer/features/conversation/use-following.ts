import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { onShift } from '../../ui/scroll-shift';

const NEAR_END_PX = 24;

interface Following {
  following: boolean;
  follow: (following: boolean) => void;
}

/** Keeps a list at its end as it grows, until the reader scrolls up, and again once they come back. */
export function useFollowing(scroller: RefObject<HTMLElement | null>, initially: boolean): Following {
  const [following, setFollowing] = useState(initially);
  const current = useRef(initially);
  const follow = useCallback(
    (next: boolean) => {
      current.current = next;
      setFollowing(next);
      if (next) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    },
    [scroller],
  );

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list?.firstElementChild) return undefined;
    const gap = (): number => list.scrollHeight - list.clientHeight - list.scrollTop;
    let last = { top: list.scrollTop, height: list.scrollHeight };
    const note = (): void => void (last = { top: list.scrollTop, height: list.scrollHeight });
    onShift(list, ({ top, height }) => (last = { top: last.top + top, height: last.height + height }));
    // Content that shrinks pulls the position up too, but never by more than it shrank.
    const readerWentUp = (): boolean =>
      last.top - list.scrollTop > Math.max(0, last.height - list.scrollHeight) + 1 && gap() > 1;

    const keepUp = (): void => {
      if (current.current && readerWentUp()) follow(false);
      if (current.current) list.scrollTop = list.scrollHeight;
      note();
    };
    const resizes = new ResizeObserver(keepUp);
    resizes.observe(list);
    resizes.observe(list.firstElementChild);
    // What shrinks and grows again within one frame is never seen as a resize, yet it pulls the position up.
    const removals = new MutationObserver((records) => {
      if (current.current && records.some(({ removedNodes }) => removedNodes.length > 0)) keepUp();
    });
    removals.observe(list, { childList: true, subtree: true });

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const onScroll = (): void => {
      if (current.current && readerWentUp()) follow(false);
      else if (!current.current && list.scrollTop > last.top && gap() < NEAR_END_PX) follow(true);
      note();
    };
    list.addEventListener('scroll', onScroll, options);
    return () => {
      resizes.disconnect();
      removals.disconnect();
      listening.abort();
    };
  }, [scroller, follow]);

  return { following, follow };
}

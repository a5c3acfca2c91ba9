import { useDeferredValue, useEffect, useState, type RefObject } from 'react';

/**
 * True while the earlier rows of a large chat arrive, which must not move the reader.
 * Only one who has asked for the very top is taken there; one who merely scrolled that far stays.
 */
export function useKeepsPlace(
  scroller: RefObject<HTMLElement | null>,
  onlyEnd: boolean,
  following: boolean,
): boolean {
  const hadOnlyEnd = useDeferredValue(onlyEnd);
  const [asksForTop, setAsksForTop] = useState(false);
  useEffect(() => {
    const list = scroller.current;
    if (!onlyEnd || !list) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    // Unknown where the scroll bar was used.
    let isLeap: boolean | undefined;
    list.addEventListener('wheel', ({ deltaY }) => (isLeap = -deltaY > list.scrollHeight), options);
    list.addEventListener('keydown', ({ key, metaKey }) => (isLeap = key === 'Home' || metaKey), options);
    list.addEventListener('touchmove', () => (isLeap = false), options);
    list.addEventListener('scroll', () => setAsksForTop(isLeap ?? list.scrollTop === 0), options);
    return () => listening.abort();
  }, [scroller, onlyEnd]);
  return hadOnlyEnd && !onlyEnd && (following || !asksForTop);
}

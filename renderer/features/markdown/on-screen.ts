import { useEffect, useState, type RefObject } from 'react';

interface Watch {
  wanted: boolean;
  /** How long it has to stay, so that what only rushes past costs nothing. */
  dwellMs?: number | ((element: Element) => number);
  /** How near counts as on screen. */
  marginPx?: number;
}

/** Turns true once the element has been on screen. */
export function useSeen(
  ref: RefObject<Element | null>,
  { wanted, dwellMs = 0, marginPx = 0 }: Watch,
): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || !wanted || !ref.current) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        clearTimeout(timer);
        const latest = entries.at(-1);
        if (!latest?.isIntersecting) return;
        timer = setTimeout(setSeen, typeof dwellMs === 'number' ? dwellMs : dwellMs(latest.target), true);
      },
      { scrollMargin: `${marginPx}px` },
    );
    observer.observe(ref.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [ref, dwellMs, marginPx, wanted, seen]);
  return seen;
}

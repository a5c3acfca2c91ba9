import { useEffect, useState, type RefObject } from 'react';

/** Turns true once the element has been on screen for `dwellMs`, so that what only rushes past costs nothing. */
export function useSeen(ref: RefObject<Element | null>, dwellMs: number, wanted = true): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (seen || !wanted || !ref.current) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(() => setSeen(true), dwellMs);
    });
    observer.observe(ref.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [ref, dwellMs, wanted, seen]);
  return seen;
}

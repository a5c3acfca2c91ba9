import { createContext, use, useEffect, useState, type ReactNode, type RefObject } from 'react';
import { tabStopWhileScrolling } from '../../ui/tab-stop';

const InReach = createContext(true);

/** Tells what a chunk holds whether the browser is skipping it. */
export function Reach({
  chunk,
  children,
}: {
  chunk: RefObject<Element | null>;
  children: ReactNode;
}): ReactNode {
  const [skipped, setSkipped] = useState(false);
  useEffect(() => {
    const element = chunk.current;
    const note = (event: Event): void => {
      if (event instanceof ContentVisibilityAutoStateChangeEvent && event.target === element)
        setSkipped(event.skipped);
    };
    element?.addEventListener('contentvisibilityautostatechange', note);
    return () => element?.removeEventListener('contentvisibilityautostatechange', note);
  }, [chunk]);
  return <InReach value={use(InReach) && !skipped}>{children}</InReach>;
}

/** False far off screen, where nothing should be observed: every observed element costs time in every frame. */
export function useInReach(): boolean {
  return use(InReach);
}

/** A ref for a part of a reply that may be wider than the column. */
export function useTabStop(): typeof tabStopWhileScrolling | undefined {
  return useInReach() ? tabStopWhileScrolling : undefined;
}

import { useEffect, useEffectEvent, useState } from 'react';
import type { ColouredLine, HighlightJob } from './highlight';
import { Recent } from './recent';
import { workerQueue } from './worker-queue';

const highlight = workerQueue<HighlightJob, ColouredLine[]>(
  () => new Worker(new URL('./highlight.worker.ts', import.meta.url), { type: 'module' }),
  15_000,
);

/** So that code which scrolls back into view has its colours at once. */
const remembered = new Recent<ColouredLine[]>(100);
const PAUSE_WHILE_GROWING_MS = 200;

/**
 * The colours of a chunk of code, or of an earlier state of it while it grows.
 * `key` stands for its text, and is undefined for code that stays plain.
 */
export function useColours(
  key: string | undefined,
  wanted: boolean,
  growing: boolean,
  job: () => HighlightJob | undefined,
): ColouredLine[] {
  const [coloured, setColoured] = useState(() => {
    const lines = key === undefined ? undefined : remembered.get(key);
    return lines && { key, lines };
  });
  const stale = wanted && key !== undefined && key !== coloured?.key;

  const refresh = useEffectEvent(async (signal: AbortSignal) => {
    const input = job();
    const lines = input && (await highlight(input, signal));
    if (signal.aborted) return;
    if (lines && key !== undefined && !growing) remembered.set(key, lines);
    setColoured({ key, lines: lines ?? [] });
  });
  useEffect(() => {
    if (!stale) return undefined;
    const withdraw = new AbortController();
    const timer = setTimeout(() => void refresh(withdraw.signal), growing ? PAUSE_WHILE_GROWING_MS : 0);
    return () => {
      clearTimeout(timer);
      withdraw.abort();
    };
  }, [stale, coloured, growing]);
  return coloured?.lines ?? [];
}

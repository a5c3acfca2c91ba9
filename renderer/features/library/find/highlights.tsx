import { type ReactNode, useEffect, useRef } from 'react';
import { literalPattern, termsOf, wordsPattern } from '../../../../preload/contract/words';
import { showEntry } from '../../conversation/view-store';
import { spotlight, useFind, type Spot } from './find-store';
import './highlights.css';
import { rangesIn } from './text-ranges';

/** Rows load and are measured after the jump, so the match is kept in view until they have settled. */
const SETTLING_MS = 700;
const MARGIN = 48;

/** What to mark, and what to go to if the entry has it. */
function patternsOf({ text, asWords }: Spot): { pattern: RegExp; best: RegExp } {
  const terms = asWords ? termsOf(text) : [];
  if (terms.length === 0) return { pattern: literalPattern(text), best: literalPattern(text) };
  return { pattern: wordsPattern(terms), best: wordsPattern([terms.flat()]) };
}

function bringIntoView(range: Range, scroller: Element): void {
  const [match, view] = [range.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (match.height === 0 || (match.top >= view.top && match.bottom <= view.bottom - MARGIN)) return;
  scroller.scrollBy({ top: match.top - view.top - view.height / 3 });
}

/** A match may be in thinking, a step's output or the rest of a long question, which are drawn only once opened. */
function unfoldNext(rows: Element[]): void {
  const folds = rows.map((row) =>
    row.querySelector<HTMLElement>('button[aria-expanded=false]:not([aria-haspopup])'),
  );
  folds.find(Boolean)?.click();
}

/** Marks the matches in the rows that are drawn, and follows as rows come and go. */
function highlight(area: Element, spot: Spot): () => void {
  const { pattern, best } = patternsOf(spot);
  const rowSelector = `[data-entries~="${CSS.escape(spot.entryId)}"]`;
  let settledAt = Infinity;
  let frame = 0;

  function paint(): void {
    // An answer and the steps that it took are rows of their own.
    const rows = [...area.querySelectorAll(rowSelector)];
    const [row] = rows;
    const all = [...area.querySelectorAll('[data-entries]')].flatMap((one) => rangesIn(one, pattern));
    const exact = rows.flatMap((one) => rangesIn(one, best));
    const own = exact.length > 0 ? exact : rows.flatMap((one) => rangesIn(one, pattern));
    const current = own[spot.occurrence] ?? own.at(-1);
    CSS.highlights.set('match', new Highlight(...all));
    CSS.highlights.set('current-match', new Highlight(...(current ? [current] : [])));
    if (!row) return;
    settledAt = Math.min(settledAt, performance.now() + SETTLING_MS);
    if (performance.now() > settledAt) return;
    if (own.length <= spot.occurrence) unfoldNext(rows);
    const scroller = row.closest('[role=region]');
    if (current && scroller) bringIntoView(current, scroller);
    paintSoon();
  }
  function paintSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  }

  const listening = new AbortController();
  const leaveToReader = (): void => void (settledAt = 0);
  for (const type of ['wheel', 'pointerdown'])
    area.addEventListener(type, leaveToReader, { signal: listening.signal, passive: true });
  const observer = new MutationObserver(paintSoon);
  observer.observe(area, { childList: true, characterData: true, subtree: true });
  void showEntry(spot.chatId, spot.entryId).then(() => listening.signal.aborted || paintSoon());

  return () => {
    listening.abort();
    observer.disconnect();
    cancelAnimationFrame(frame);
    CSS.highlights.delete('match');
    CSS.highlights.delete('current-match');
  };
}

export function Highlights({ spot }: { spot: Spot }): ReactNode {
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const area = anchor.current?.parentElement;
    if (!area) return undefined;
    const stop = highlight(area, spot);
    // The marks of a search have done their job once the user starts to write.
    const onInput = (): void => {
      if (useFind.getState().openIn === null) spotlight(null);
    };
    area.addEventListener('input', onInput);
    return () => {
      stop();
      area.removeEventListener('input', onInput);
    };
  }, [spot]);
  return <span ref={anchor} hidden />;
}

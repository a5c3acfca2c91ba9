import { shifting } from '../../ui/scroll-shift';

/** Lets the browser skip a chunk off screen, but only once it has been laid out, so it keeps its true height. */
export function skipOnceMeasured(chunk: Element): void {
  requestAnimationFrame(() => requestAnimationFrame(() => chunk.classList.add('measured')));
}

/** Drops the guessed height of a chunk that was drawn late, without moving what the reader is looking at. */
export function takeTrueHeight(chunk: HTMLElement): void {
  for (let outer = chunk.closest('.measured'); outer; outer = outer.closest('.measured')) {
    outer.classList.remove('measured');
    skipOnceMeasured(outer);
  }
  const scroller = scrollerOf(chunk);
  const dropGuess = (): void => void chunk.style.removeProperty('height');
  // The browser anchors most scrollers itself.
  if (!scroller || getComputedStyle(scroller).overflowAnchor !== 'none') return dropGuess();

  const { scrollTop } = scroller;
  const edge = scroller.getBoundingClientRect().top;
  const guessed = chunk.getBoundingClientRect();
  // The virtual list makes up for a row that lies wholly above the reader.
  const rowBottom = chunk.closest('[data-index]')?.getBoundingClientRect().bottom ?? Infinity;
  shifting(scroller, () => {
    dropGuess();
    if (guessed.top >= edge || rowBottom <= edge) return;
    scroller.scrollTo({ top: scrollTop + chunk.getBoundingClientRect().height - guessed.height });
  });
}

function scrollerOf({ parentElement: parent }: Element): Element | null {
  if (!parent) return null;
  const scrolls = parent.scrollHeight > parent.clientHeight && getComputedStyle(parent).overflowY === 'auto';
  return scrolls ? parent : scrollerOf(parent);
}

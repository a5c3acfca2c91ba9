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
  let scroller = chunk.parentElement;
  while (scroller && !isScroller(scroller)) scroller = scroller.parentElement;
  const guessed = chunk.getBoundingClientRect();
  const row = (chunk.closest('[data-index]') ?? scroller)?.getBoundingClientRect();
  const scrollTop = scroller?.scrollTop ?? 0;
  chunk.style.removeProperty('height');

  // The browser anchors most scrollers itself, and the virtual list makes up for a row wholly above the reader.
  if (!scroller || !row || getComputedStyle(scroller).overflowAnchor !== 'none') return;
  const edge = scroller.getBoundingClientRect().top;
  if (guessed.top >= edge || row.bottom <= edge) return;
  scroller.scrollTop = scrollTop + chunk.getBoundingClientRect().height - guessed.height;
}

function isScroller(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';
}

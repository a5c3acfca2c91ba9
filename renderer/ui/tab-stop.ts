let watcher: ResizeObserver | undefined;

function update(entries: ResizeObserverEntry[]): void {
  for (const { target } of entries) {
    const scrolls = target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
    if (scrolls) target.setAttribute('tabindex', '0');
    else target.removeAttribute('tabindex');
  }
}

/** A ref for a box with no controls in it: the keyboard stops there only while there is something to scroll. */
export function tabStopWhileScrolling(box: Element | null): (() => void) | undefined {
  if (!box) return undefined;
  (watcher ??= new ResizeObserver(update)).observe(box);
  return () => watcher?.unobserve(box);
}

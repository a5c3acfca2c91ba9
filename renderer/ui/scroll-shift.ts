const listeners = new WeakMap<Element, (distance: number) => void>();

/** Hears how far a scroller's position moved because of its content, not its reader. */
export function onShift(scroller: Element, listener: (distance: number) => void): void {
  listeners.set(scroller, listener);
}

/** Runs a change of layout, and tells whoever watches the scroller that the movement was not the reader's. */
export function shifting(scroller: Element, change: () => void): void {
  const { scrollTop } = scroller;
  change();
  listeners.get(scroller)?.(scroller.scrollTop - scrollTop);
}

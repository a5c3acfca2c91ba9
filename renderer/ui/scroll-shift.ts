/** How far a scroller's position and height moved because of its content, not its reader. */
interface Shift {
  top: number;
  height: number;
}

const listeners = new WeakMap<Element, (shift: Shift) => void>();

export function onShift(scroller: Element, listener: (shift: Shift) => void): void {
  listeners.set(scroller, listener);
}

/** Runs a change of layout, and tells whoever watches the scroller that the movement was not the reader's. */
export function shifting(scroller: Element, change: () => void): void {
  const { scrollTop, scrollHeight } = scroller;
  change();
  listeners.get(scroller)?.({
    top: scroller.scrollTop - scrollTop,
    height: scroller.scrollHeight - scrollHeight,
  });
}

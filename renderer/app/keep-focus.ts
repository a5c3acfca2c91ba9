import { useLayoutEffect, type RefObject } from 'react';
import { focusComposer } from './draft-store';

const isFocusLost = (): boolean => document.activeElement === document.body;

/** When the control that the keyboard is on leaves the page, and nothing takes its place, the composer does. */
export function keepFocus(): void {
  // An element that is removed shrinks to nothing, which is the only word that it reliably gives.
  const watcher = new ResizeObserver(([entry]) => {
    if (!entry?.target.isConnected) requestAnimationFrame(() => isFocusLost() && focusComposer());
  });
  window.addEventListener('focusin', ({ target }) => {
    watcher.disconnect();
    if (target instanceof Element && target.matches(':focus-visible')) watcher.observe(target);
  });
}

/** For a panel: it takes the focus when `invited` or while it covers the chat, and gives it back on closing. */
export function usePanelFocus(
  panel: RefObject<HTMLElement | null>,
  covering: boolean,
  invited = false,
): void {
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => {
      // By then the panel has gone and the chat is no longer inert.
      queueMicrotask(() => isFocusLost() && opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  useLayoutEffect(() => {
    if ((covering || invited) && !panel.current?.contains(document.activeElement))
      panel.current?.querySelector('button')?.focus();
  }, [panel, covering, invited]);
}

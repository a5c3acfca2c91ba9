import type { ReactNode } from 'react';

/** Has a screen reader say this once. */
export function announce(text: string): void {
  // All that is outside a modal dialog is inert, and so unheard.
  const inDialog = [...document.querySelectorAll('dialog:modal > [data-announcer]')].at(-1);
  (inDialog ?? document.querySelector(':not(dialog) > [data-announcer]'))?.replaceChildren(text);
}

export function Announcer(): ReactNode {
  return <div data-announcer aria-live="polite" className="sr-only" />;
}

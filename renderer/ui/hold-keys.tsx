import { useLayoutEffect, type ReactNode } from 'react';

let holders = 0;
let held = '';

/** The text after a key that types or erases; null for any other key. */
export function afterKey(
  text: string,
  { key, ctrlKey, metaKey }: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>,
): string | null {
  if (ctrlKey || metaKey) return null;
  if (key === 'Backspace') return text.slice(0, -1);
  return key.length === 1 ? text + key : null;
}

/** Enter is dropped: it must neither send the message nor agree to what has not been seen. */
function hold(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLTextAreaElement) || event.isComposing) return;
  const text = event.key === 'Enter' ? held : afterKey(held, event);
  if (text === null) return;
  held = text;
  event.preventDefault();
  event.stopPropagation();
}

function handOver(): void {
  if (holders > 0) return;
  window.removeEventListener('keydown', hold, true);
  const text = held;
  held = '';
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else types into a field as the user would
  if (text && document.activeElement?.matches(':read-write')) document.execCommand('insertText', false, text);
}

/** Stands in for a view that is about to take the focus, and keeps for it what is typed in the message box. */
export function HoldKeys(): ReactNode {
  useLayoutEffect(() => {
    holders++;
    window.addEventListener('keydown', hold, true);
    return () => {
      holders--;
      // By then the view has the focus.
      queueMicrotask(handOver);
    };
  }, []);
  return null;
}

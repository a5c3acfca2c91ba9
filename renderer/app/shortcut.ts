type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Whether a key press is the shortcut, which is written in Electron's notation. */
export function matchesShortcut(shortcut: string, event: Keys, mac: boolean): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  const command = parts.includes('CmdOrCtrl');
  // A Cyrillic layout, or Option on a Mac, types another character on the same key.
  const typed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, '');
  return (
    typed.replace(/^Arrow/, '').toLowerCase() === key.toLowerCase() &&
    event.metaKey === (command && mac) &&
    event.ctrlKey === ((command && !mac) || parts.includes('Ctrl')) &&
    event.shiftKey === parts.includes('Shift') &&
    event.altKey === parts.includes('Alt')
  );
}

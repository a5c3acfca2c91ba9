import { allActions, runAction } from './features';
import { IS_MAC, shellApi } from './shell';
import { matchesShortcut } from './shortcut';

/** Puts the features' actions in the native menu and on their keys. */
export function connectActions(): void {
  shellApi.on('actionChosen', ({ id }) => runAction(id));
  void shellApi.setMenu(
    allActions().flatMap(({ id, label, menu, shortcut }) => (menu ? [{ id, label, menu, shortcut }] : [])),
  );
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing) return;
    const action = allActions().find(({ shortcut }) => shortcut && matchesShortcut(shortcut, event, IS_MAC));
    if (!action) return;
    // macOS would hand a key that the page leaves alone to the menu, whatever dialog is open.
    event.preventDefault();
    if (!document.querySelector('dialog:modal')) action.run();
  });
}

import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { t } from '../../locales/shell';
import type { MenuEntry } from '../../preload/contract/shell';

const SEPARATOR: Item = { type: 'separator' };

export function editItems(can?: Electron.EditFlags): Item[] {
  return [
    { role: 'undo', label: t('undo'), enabled: can?.canUndo ?? true },
    { role: 'redo', label: t('redo'), enabled: can?.canRedo ?? true },
    SEPARATOR,
    { role: 'cut', label: t('cut'), enabled: can?.canCut ?? true },
    { role: 'copy', label: t('copy'), enabled: can?.canCopy ?? true },
    { role: 'paste', label: t('paste') },
    { role: 'selectAll', label: t('selectAll') },
  ];
}

/** The system's own items, around the page's actions. */
export function setAppMenu(entries: MenuEntry[], choose: (id: string) => void): void {
  const mac = process.platform === 'darwin';
  const actions = (menu: MenuEntry['menu']): Item[] =>
    entries
      .filter((entry) => entry.menu === menu)
      // The page handles the keys, so a shortcut here is only shown.
      .map(({ id, label, shortcut }) => ({
        label,
        accelerator: shortcut,
        registerAccelerator: false,
        click: () => choose(id),
      }));
  const view: Item[] = [
    { role: 'zoomIn', label: t('zoomIn'), accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut', label: t('zoomOut') },
    { role: 'resetZoom', label: t('resetZoom') },
    SEPARATOR,
    { role: 'togglefullscreen', label: t('fullScreen') },
  ];
  const leave: Item = mac ? { role: 'close', label: t('closeWindow') } : { role: 'quit', label: t('quit') };
  const macMenu: Item[] = [
    { role: 'about', label: t('about') },
    SEPARATOR,
    { role: 'services', label: t('services') },
    SEPARATOR,
    { role: 'hide', label: t('hide') },
    { role: 'hideOthers', label: t('hideOthers') },
    SEPARATOR,
    { role: 'quit', label: t('quit') },
  ];
  const windowMenu: Item[] = [
    { role: 'minimize', label: t('minimise') },
    { role: 'zoom', label: t('zoomWindow') },
  ];
  const template: Item[] = [
    ...(mac ? [{ role: 'appMenu', submenu: macMenu } as const] : []),
    { label: t('fileMenu'), submenu: [...actions('file'), SEPARATOR, leave] },
    { label: t('editMenu'), submenu: [...editItems(), SEPARATOR, ...actions('edit')] },
    { label: t('viewMenu'), submenu: [...actions('view'), SEPARATOR, ...view] },
    { label: t('chatMenu'), submenu: actions('chat') },
    ...(mac ? [{ role: 'windowMenu', label: t('windowMenu'), submenu: windowMenu } as const] : []),
    {
      role: 'help',
      label: t('helpMenu'),
      submenu: [...actions('help'), { role: 'about', label: t('about') }],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../locales/commands';
import type { Action } from '../../app/feature';
import { allActions } from '../../app/features';
import { IS_MAC } from '../../app/shell';
import { Dialog } from '../../ui/dialog';
import { FilteredList } from '../../ui/filtered-list';
import { usePalette } from './commands-store';

const MENUS: Action['menu'][] = ['file', 'chat', 'edit', 'view', 'help', undefined];
const MAC_KEYS: Record<string, string> = { CmdOrCtrl: '⌘', Ctrl: '⌃', Shift: '⇧', Alt: '⌥' };

function keysOf(shortcut: string): string {
  if (!IS_MAC) return shortcut.replace('CmdOrCtrl', 'Ctrl');
  return shortcut
    .split('+')
    .map((key) => MAC_KEYS[key] ?? key)
    .join('');
}

function close(): void {
  usePalette.setState({ open: false });
}

export function Palette(): ReactNode {
  const actions = allActions()
    .filter(({ id }) => id !== 'palette')
    .sort((a, b) => MENUS.indexOf(a.menu) - MENUS.indexOf(b.menu));
  return (
    <Dialog title={t('palette')} onClose={close} className="h-112 w-lg">
      <FilteredList
        label={t('palette')}
        placeholder={t('paletteHint')}
        items={actions}
        textOf={({ label }) => label}
        draw={({ label, shortcut }) => (
          <>
            <span className="flex-1">{label}</span>
            {shortcut && <kbd className="font-sans text-xs text-muted">{keysOf(shortcut)}</kbd>}
          </>
        )}
        onPick={({ run }) => {
          // Closing gives the focus back, which must come before the action moves it.
          flushSync(close);
          run();
        }}
      />
    </Dialog>
  );
}

import { t } from '../../../locales/commands';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { whenIdle } from '../../app/when-idle';
import { lazyView } from '../../ui/lazy-view';
import { commandsApi, usePalette } from './commands-store';
import { copyLastAnswer } from './copy-last-answer';
import { Palette, PaletteHost } from './palette-host';
import { runTyped } from './run-typed';
import { TypingAids } from './typing-aids';

export const feature: Feature = {
  actions: [
    {
      id: 'palette',
      label: t('openPalette'),
      menu: 'view',
      shortcut: 'CmdOrCtrl+K',
      run: () => usePalette.setState({ open: true }),
    },
    { id: 'copy-last-answer', label: t('/copy'), menu: 'edit', run: onShownChat(copyLastAnswer) },
    { id: 'quit', label: t('quitApp'), run: () => commandsApi.quit() },
  ],
  beforeSend: { order: 0, check: runTyped },
  slots: {
    overlay: [{ order: 0, View: PaletteHost }],
    composerTray: [{ order: 90, View: TypingAids }],
    transcriptEnd: [{ order: 10, View: lazyView(async () => (await import('./shell-runs')).ShellRuns) }],
  },
  start: () => whenIdle(Palette.preload),
};

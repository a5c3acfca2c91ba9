import { MessagesSquare, Network, SlidersHorizontal } from 'lucide-react';
import { t } from '../../../locales/settings';
import type { Feature } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { loadPreferences } from './preferences-store';
import { SettingsButton } from './settings-button';
import { SettingsHost } from './settings-host';
import { openSettings } from './settings-store';

export const feature: Feature = {
  actions: [
    {
      id: 'settings',
      order: 1,
      label: t('openSettings'),
      menu: 'file',
      shortcut: 'CmdOrCtrl+,',
      run: openSettings,
    },
  ],
  settings: [
    {
      id: 'general',
      label: t('general'),
      icon: SlidersHorizontal,
      order: 10,
      words: async () => (await import('../../../locales/settings-general')).t.all(),
      View: lazyView(async () => (await import('./general-page')).GeneralPage),
    },
    {
      id: 'behaviour',
      label: t('behaviour'),
      icon: MessagesSquare,
      order: 28,
      words: async () => (await import('../../../locales/settings-behaviour')).t.all(),
      View: lazyView(async () => (await import('./behaviour-page')).BehaviourPage),
    },
    {
      id: 'network',
      label: t('network'),
      icon: Network,
      order: 80,
      words: async () => (await import('../../../locales/settings-network')).t.all(),
      View: lazyView(async () => (await import('./network-page')).NetworkPage),
    },
  ],
  slots: { overlay: [{ order: 0, View: SettingsHost }], sidebar: [{ order: 100, View: SettingsButton }] },
  start: () => void loadPreferences(),
};

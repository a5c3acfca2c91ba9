import { t } from '../../../locales/settings';
import type { Feature } from '../../app/feature';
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
  slots: { overlay: [{ order: 0, View: SettingsHost }] },
};

import { ChartColumn } from 'lucide-react';
import { t } from '../../../locales/spending';
import type { Feature } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { openSettings } from '../settings/settings-store';
import { PauseNotice } from './pause-notice';
import { connectSpending } from './spending-store';

export const feature: Feature = {
  actions: [{ id: 'spending', label: t('showSpending'), run: () => openSettings('spending') }],
  settings: [
    {
      id: 'spending',
      label: t('spending'),
      icon: ChartColumn,
      order: 25,
      words: t.all,
      View: lazyView(async () => (await import('./spending-page')).SpendingPage),
    },
  ],
  slots: { aboveComposer: [{ order: 5, View: PauseNotice }] },
  start: connectSpending,
};

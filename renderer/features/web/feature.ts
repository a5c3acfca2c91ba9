import { Globe } from 'lucide-react';
import { t } from '../../../locales/web';
import type { Feature } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { openSettings } from '../settings/settings-store';

export const feature: Feature = {
  actions: [{ id: 'web-search', label: t('title'), run: () => openSettings('web-search') }],
  settings: [
    {
      id: 'web-search',
      label: t('title'),
      icon: Globe,
      order: 62,
      words: t.all,
      View: lazyView(async () => (await import('./search-page')).SearchPage),
    },
  ],
};

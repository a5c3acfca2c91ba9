import { t } from '../../../locales/usage';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { compact } from './compact';
import { Meter, showUsage } from './meter';

export const feature: Feature = {
  actions: [
    { id: 'show-usage', label: t('usage'), menu: 'chat', run: showUsage },
    { id: 'compact', label: t('compactChat'), menu: 'chat', run: onShownChat(compact) },
  ],
  slots: { composerTools: [{ order: 90, View: Meter }] },
};

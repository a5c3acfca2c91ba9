import { ShieldCheck } from 'lucide-react';
import { t } from '../../../locales/approvals';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { openSettings } from '../settings/settings-store';
import { approvalsApi, connectApprovals, LEVELS } from './approvals-store';
import { LevelPicker } from './level-picker';
import { WaitingRequest } from './waiting-request';

export const feature: Feature = {
  actions: [
    ...LEVELS.map((level) => ({
      id: `access-${level}`,
      label: t('levelButton', { level: t(`level.${level}`) }),
      run: onShownChat((chatId) => approvalsApi.setLevel({ chatId, level })),
    })),
    { id: 'saved-approvals', label: t('showRules'), run: () => openSettings('approvals') },
  ],
  slots: {
    transcriptEnd: [{ order: 10, View: WaitingRequest }],
    composerTools: [{ order: 30, View: LevelPicker }],
  },
  settings: [
    {
      id: 'approvals',
      label: t('approvals'),
      icon: ShieldCheck,
      order: 30,
      words: () => [t('aboutRules'), t('noRules')],
      View: lazyView(async () => (await import('./saved-rules')).SavedRules),
    },
  ],
  start: connectApprovals,
};

import { FolderCheck } from 'lucide-react';
import { t } from '../../../locales/dialogs';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { lazyView } from '../../ui/lazy-view';
import { openSettings } from '../settings/settings-store';
import { connectSurfaces } from './dialogs-store';
import { followTitle, placeOfferedText, reloadExtensions, toastNotices } from './effects';
import { onceUsed } from './once-used';

export const feature: Feature = {
  actions: [
    { id: 'reload-extensions', label: t('reload'), menu: 'chat', run: onShownChat(reloadExtensions) },
    { id: 'trusted-folders', label: t('folders'), run: () => openSettings('folders') },
  ],
  settings: [
    {
      id: 'folders',
      label: t('folders'),
      icon: FolderCheck,
      order: 60,
      words: () => [t('foldersIntro'), t('revoke')],
      View: lazyView(async () => (await import('./folders-page')).FoldersPage),
    },
  ],
  slots: {
    header: [{ order: 5, View: onceUsed(async () => (await import('./notices')).PastNotices) }],
    aboveComposer: [
      { order: 20, View: onceUsed(async () => (await import('./around-composer')).AboveComposer) },
    ],
    belowComposer: [
      { order: 20, View: onceUsed(async () => (await import('./around-composer')).BelowComposer) },
    ],
  },
  start() {
    toastNotices();
    followTitle();
    placeOfferedText();
    void connectSurfaces();
  },
};

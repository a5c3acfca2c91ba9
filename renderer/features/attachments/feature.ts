import { FileText } from 'lucide-react';
import { t } from '../../../locales/attachments';
import { onShownChat } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { whenIdle } from '../../app/when-idle';
import { lazyView } from '../../ui/lazy-view';
import { AttachButton, chooseFiles, takeScreenshot } from './attach-button';
import { acceptDropsAndPastes } from './listen';
import { OverlayHost } from './overlay-host';
import { PREVIEW_PANEL } from './preview/preview-store';
import { hasAttachments, NoticesHost, preloadTray, TrayHost } from './tray/tray-host';

export const feature: Feature = {
  actions: [
    {
      id: 'attach-files',
      label: t('attachFiles'),
      menu: 'file',
      shortcut: 'CmdOrCtrl+U',
      run: onShownChat(chooseFiles),
    },
    { id: 'take-screenshot', label: t('takeScreenshot'), menu: 'file', run: onShownChat(takeScreenshot) },
  ],
  panels: [
    {
      id: PREVIEW_PANEL,
      label: t('preview'),
      icon: FileText,
      unlisted: true,
      View: lazyView(async () => (await import('./preview/preview-panel')).PreviewPanel),
    },
  ],
  beforeSend: {
    order: 1,
    check: async (chatId) =>
      hasAttachments(chatId) ? (await import('./tray/send-check')).checkBeforeSending(chatId) : 'send',
  },
  slots: {
    aboveComposer: [{ order: 70, View: NoticesHost }],
    composerTray: [{ order: 10, View: TrayHost }],
    composerTools: [{ order: 0, View: AttachButton }],
    overlay: [{ order: 60, View: OverlayHost }],
  },
  start() {
    acceptDropsAndPastes();
    whenIdle(preloadTray);
  },
};

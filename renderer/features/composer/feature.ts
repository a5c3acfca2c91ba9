import { t } from '../../../locales/composer';
import { onShownChat } from '../../app/chat-store';
import { focusComposer } from '../../app/draft-store';
import type { Feature } from '../../app/feature';
import { Composer } from './composer';
import { Queue } from './queue';
import { stop, stopOnEscape } from './sending';

export const feature: Feature = {
  actions: [
    {
      id: 'write-message',
      label: t('writeMessage'),
      menu: 'chat',
      shortcut: 'CmdOrCtrl+L',
      run: focusComposer,
    },
    { id: 'stop', label: t('stop'), menu: 'chat', shortcut: 'CmdOrCtrl+.', run: onShownChat(stop) },
  ],
  slots: {
    chat: [{ order: 50, View: Composer }],
    aboveComposer: [{ order: 50, View: Queue }],
  },
  start: stopOnEscape,
};

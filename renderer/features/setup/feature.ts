import { t } from '../../../locales/models';
import { draftOf } from '../../app/draft-store';
import type { Feature } from '../../app/feature';
import { needsModel, setupApi } from '../models/models-store';
import { ConnectDialogHost, EmptyChat, openConnectDialog } from './hosts';

/** The message stays in the composer until there is a model to take it. A typed command may need none. */
async function askForModel(chatId: string): Promise<'send' | 'hold'> {
  if (!needsModel() || draftOf(chatId).text.startsWith('/')) return 'send';
  // The list may be from before the user set a model up in the terminal.
  await setupApi.refresh().catch(() => {});
  if (!needsModel()) return 'send';
  openConnectDialog();
  return 'hold';
}

export const feature: Feature = {
  actions: [{ id: 'connect-model', label: t('connectModel'), menu: 'chat', run: () => openConnectDialog() }],
  beforeSend: { order: 40, check: askForModel },
  slots: {
    emptyChat: [{ order: 0, View: EmptyChat }],
    overlay: [{ order: 20, View: ConnectDialogHost }],
  },
};

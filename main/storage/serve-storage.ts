import { type BrowserWindow, dialog } from 'electron';
import { t } from '../../locales/recovery';
import { storageService, type StorageFaults } from '../../preload/contract/storage';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Lifecycle } from '../shell/lifecycle';
import { bringToFront } from '../shell/main-window';
import { flushStoredFiles, onFaultChange, saveFault, unreadFiles } from './stored-file';

/** A save that fails is told of for as long as it does, and before quitting. */
export function serveStorage(page: Peer, window: BrowserWindow, lifecycle: Lifecycle): void {
  const faults = (): StorageFaults => ({ unsaved: saveFault(), unread: unreadFiles() });
  const emit = page.serve(storageService, { faults });
  onFaultChange(() => emit('faultsChanged', faults()));

  lifecycle.confirmQuit(async () => {
    flushStoredFiles();
    if (saveFault() === null) return true;
    bringToFront(window);
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('quitUnsaved'),
      detail: t('quitLoses'),
      buttons: [t('stay'), t('quitAnyway')],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 1;
  });
}

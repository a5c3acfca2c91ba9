import type { BrowserWindow } from 'electron';
import { t } from '../../locales/recovery';
import { storageService } from '../../preload/contract/storage';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { LibraryHost } from '../library/library-host';
import type { Lifecycle } from '../shell/lifecycle';
import { quitsAnyway } from '../shell/quit-question';
import { adoptFaults, flushStoredFiles, onFaultChange, storageFaults } from './stored-file';

/** A save that fails is told of for as long as it does, and before quitting. */
export function serveStorage(
  page: Peer,
  window: BrowserWindow,
  lifecycle: Lifecycle,
  library: LibraryHost,
): void {
  const emit = page.serve(storageService, { faults: storageFaults });
  onFaultChange(() => emit('faultsChanged', storageFaults()));
  library.storage.on('faultsChanged', (faults) => adoptFaults('library', faults));

  lifecycle.confirmQuit(async () => {
    flushStoredFiles();
    if (storageFaults().unsaved === null) return true;
    return quitsAnyway(window, {
      type: 'warning',
      message: t('quitUnsaved'),
      detail: t('quitLoses'),
      buttons: [t('stay'), t('quitAnyway')],
    });
  });
}

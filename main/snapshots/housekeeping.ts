import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Chats } from '../chats/chats';
import type { LibraryApi } from '../library/library-host';
import { log } from '../shell/log';
import type { StoreHost } from './store-host';

const AFTER_START_MS = 120_000;
const AFTER_DELETION_MS = 1000;
const REGULARLY_MS = 6 * 3_600_000;
const EVERY_CHAT = 1_000_000;

/** Finishes what a crash interrupted, and frees records that are old or belong to no chat. */
export function keepHouse(store: StoreHost, chats: Chats, library: LibraryApi, onFreed: () => void): void {
  let timer: NodeJS.Timeout | undefined;

  async function tidy(): Promise<void> {
    tidyIn(REGULARLY_MS);
    if (!store.exists) return;
    const lists = await Promise.all(
      [false, true].map((archived) => library.list({ limit: EVERY_CHAT, archived })),
    );
    const files = lists.flatMap((list) => list.chats.map(({ file }) => file));
    await store.run((api) =>
      api.tidy({ chats: files, open: chats.all.flatMap(({ state }) => state.file ?? []) }),
    );
    onFreed();
  }

  function tidyIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void tidy().catch(log.error), delay).unref();
  }

  tidyIn(AFTER_START_MS);
  library.on('fileChanged', ({ file }) => {
    // A temporary chat's name is no path, and is not on the disk even while it goes on.
    if (isAbsolute(file) && !existsSync(file)) tidyIn(AFTER_DELETION_MS);
  });
  chats.use({
    onDeleted: tidy,
    onTemporaryLost: () => tidyIn(AFTER_DELETION_MS),
    onClose({ state: { temporary, file } }) {
      if (temporary && file && store.exists) store.run((api) => api.forget({ chat: file })).catch(log.error);
    },
  });
  if (store.hasUnfinishedWork) store.run((api) => api.bytesUsed()).then(onFreed, log.error);
}

import { app } from 'electron';
import { LIMITS } from '../../preload/contract/attachment-limits';
import { changesService } from '../../preload/contract/changes';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Converter } from '../attachments/converter';
import type { Chats } from '../chats/chats';
import { realLocation } from '../common/disk';
import type { LibraryApi } from '../library/library-host';
import type { Lifecycle } from '../shell/lifecycle';
import { log } from '../shell/log';
import { contentOf } from './comparable-content';
import { keepHouse } from './housekeeping';
import { Recording } from './recording';
import { Restores } from './restores';
import { nameIn } from './store/state';
import { StoreHost } from './store-host';

interface Parts {
  chats: Chats;
  library: LibraryApi;
  lifecycle: Lifecycle;
  converter: Converter;
}

export function serveChanges(
  page: Peer,
  { chats, library, lifecycle, converter }: Parts,
): { recording: Recording; restores: Restores } {
  const store = new StoreHost();
  const onRecorded = (): void => emit('recorded', undefined);
  const restores = new Restores(store, library, onRecorded);
  const folderOf = (chatId: string): Promise<string> => realLocation(chats.get(chatId).state.cwd);

  const emit = page.serve(changesService, {
    steps: (request) => (store.exists ? store.run((api) => api.steps(request)) : []),
    names: (request) => (store.exists ? store.run((api) => api.names(request)) : {}),
    list: ({ chatId, route }) =>
      store.run(async (api) => api.list({ folder: await folderOf(chatId), route })),
    async content({ hash, name }) {
      const bytes = await store.run((api) => api.bytes({ hash, most: LIMITS.fileBytes }));
      return bytes && contentOf(name, bytes, converter);
    },
    async gaps({ chatId }) {
      const folder = await folderOf(chatId);
      const gaps = await store.run((api) => api.survey({ paths: [folder] }));
      return gaps.map(({ path, gap }) => ({ name: nameIn(folder, path), gap }));
    },
    plan: ({ chatId, wish }) => restores.plan(chats.get(chatId), wish),
    bytesUsed: () => (store.exists ? store.run((api) => api.bytesUsed()) : 0),
    deleteAll: () => store.deleteAll().finally(onRecorded),
  });

  chats.use({
    afterStart: (chat, agent) => restores.tellOfFinished(chat, agent).catch(log.error),
  });
  keepHouse(store, chats, library, onRecorded);
  lifecycle.beforeQuit(() => store.finish());
  const recording = new Recording({
    chats,
    store,
    home: app.getPath('home'),
    onRecorded,
    onCopying: (chat, active) => emit('copying', { chatId: chat.id, active }),
  });
  return { recording, restores };
}

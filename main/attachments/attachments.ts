import type { BrowserWindow } from 'electron';
import fs from 'node:fs/promises';
import { ATTACHMENT_ROUTE } from '../../preload/contract/attachment-rules';
import type { Draft } from '../../preload/contract/draft';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import type { LibraryApi } from '../library/library-host';
import { addRoute } from '../shell/app-protocol';
import { dataPath } from '../shell/paths';
import { Converter } from './converter';
import { followDeletedChats } from './deleted-chats';
import { attachToPrompt, draftFrom, unsentIn } from './message';
import { ReadPermissions } from './permissions';
import { discardWithChats } from './prepared-files';
import { serveAttachments } from './serve-attachments';
import { serveFiles } from './serve-files';
import { serveMedia } from './serve-media';
import { AttachmentStore, mimeTypeOf } from './store';

interface Parts {
  page: Peer;
  window: BrowserWindow;
  chats: Chats;
  library: LibraryApi;
}

export interface Attachments {
  converter: Converter;
  /** A question in a chat's file as a draft again, with all that was attached to it. */
  draftOf: (file: string, entryId: string) => Promise<Draft>;
  /** What the user has attached in a chat, which its agent may read without asking. */
  readableIn: (chat: Chat) => string[];
  /** Deletes what no draft or outbox refers to. Call it once those are restored, before the page is served. */
  tidy: (unknownUntil: number) => Promise<void>;
}

export function startAttachments({ page, window, chats, library }: Parts): Attachments {
  const converter = new Converter();
  const store = new AttachmentStore(dataPath('attachments', 'v1'));
  const permissions = new ReadPermissions(dataPath('attachments', 'permissions.json'));
  serveAttachments(page, { window, chats, converter, store });
  serveFiles(page, window, converter);
  chats.use({
    onAgent: (_, { side }) => serveMedia(side, converter),
    onCopy: (chat, source) => permissions.inherit(chat, source),
    beforePrompt: (chat, prompt, draft) =>
      Promise.all([attachToPrompt(store, prompt, draft), permissions.grant(chat, draft)]),
  });
  discardWithChats(chats, store);
  const clearAfterDeletedChats = followDeletedChats({ chats, library, store, permissions });
  addRoute(ATTACHMENT_ROUTE, async ({ pathname }) => {
    const [, id, file] = /\/([\da-f-]{36})\/(\d+\.\w+)$/.exec(pathname) ?? [];
    if (!id || !file) return null;
    return { body: await fs.readFile(store.fileOf(id, file)), type: mimeTypeOf(file) };
  });

  return {
    converter,
    async draftOf(file, entryId) {
      const [body] = await library.bodies({ file, ids: [entryId] });
      if (!body) throw new Error('This message is no longer in the chat');
      return draftFrom(store, body, (url) => library.picture({ url }));
    },
    readableIn: (chat) => permissions.of(chat),
    tidy(unknownUntil) {
      clearAfterDeletedChats();
      return store.keepOnly(new Set(chats.all.flatMap(unsentIn).map(({ id }) => id)), unknownUntil);
    },
  };
}

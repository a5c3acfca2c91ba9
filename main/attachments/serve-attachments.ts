import type { BrowserWindow } from 'electron';
import path from 'node:path';
import { t } from '../../locales/attachments';
import { refused } from '../../preload/contract/attachment-limits';
import { attachmentsService } from '../../preload/contract/attachments';
import type { pictureRepairService } from '../../rpc-bridge/protocol/media-service';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import { writeWhole } from '../../rpc-bridge/write-whole';
import type { Chats } from '../chats/chats';
import { choosePaths, chooseWhereToSave } from '../shell/file-dialogs';
import { capture, captureSources } from './capture';
import type { Converter } from './converter';
import { prepare } from './prepare';
import type { AttachmentStore } from './store';

interface Parts {
  window: BrowserWindow;
  chats: Chats;
  converter: Converter;
  store: AttachmentStore;
}

export function serveAttachments(page: Peer, { window, chats, converter, store }: Parts): void {
  page.serve(attachmentsService, {
    warmUp: () => converter.warmUp(),
    async choose() {
      converter.warmUp();
      return choosePaths(window, {
        title: t('attachFiles'),
        properties: ['openFile', 'multiSelections'],
      });
    },
    async add(incoming) {
      // A copy that Pinyon would keep of a pasted picture is made of the marked one instead.
      if (incoming.from === 'mark-up' && incoming.location?.startsWith(store.root))
        incoming.location = undefined;
      const prepared = await prepare(converter, incoming);
      return prepared.kind === 'refused' ? prepared : store.save(prepared);
    },
    discard: ({ id }) => store.discard(id),
    text: (attachment) => store.text(attachment),
    async wholePicture(attachment) {
      const bytes = await store.original(attachment);
      if (bytes) return converter.run((api) => api.preview({ name: attachment.name, bytes }));
      if (!attachment.location) return refused('missing');
      return converter.onFile(attachment.location, (api, source) => api.preview(source));
    },
    async savePicture({ name, bytes }) {
      const filePath = await chooseWhereToSave(window, path.basename(name), { title: t('savePicture') });
      if (filePath) await writeWhole(filePath, bytes);
    },
    captureSources() {
      converter.warmUp();
      return captureSources(window);
    },
    capture: ({ id }) => capture(window, id),
    async leaveOutPictures({ chatId, ...rejection }) {
      const chat = chats.get(chatId);
      const agent = await chat.agent();
      const count = await agent.side.use<typeof pictureRepairService>('picture-repair').leaveOut(rejection);
      await chat.refresh(agent);
      return count;
    },
  });
}

import type { Attachment } from '../../preload/contract/attachment';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { unsentIn } from './message';
import { AttachmentStore } from './store';

export function forgetWithTemporaryChats(chats: Chats, store: AttachmentStore): void {
  const sent = new WeakMap<Chat, Attachment[]>();
  chats.use({
    async beforePrompt(chat, _, { attachments = [] }) {
      if (!chat.state.temporary) return;
      sent.set(chat, [...(sent.get(chat) ?? []), ...attachments]);
      await Promise.all(attachments.map((attachment) => store.markTemporary(attachment)));
    },
    onClose(chat) {
      if (!chat.state.temporary) return;
      for (const { id } of [...(sent.get(chat) ?? []), ...unsentIn(chat)]) store.discard(id);
    },
  });
}

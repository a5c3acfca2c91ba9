import type { Attachment } from '../../preload/contract/attachment';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { unsentIn } from './message';
import type { AttachmentStore } from './store';

/** What was prepared for a temporary or deleted chat goes with it. All else waits for the next launch. */
export function discardWithChats(chats: Chats, store: AttachmentStore): void {
  const sent = new WeakMap<Chat, Attachment[]>();
  const ofClosed = new Map<string, Attachment[]>();
  const discard = (attachments: Attachment[]): void => {
    const needed = new Set(chats.all.flatMap(unsentIn).map(({ id }) => id));
    for (const { id } of attachments) if (!needed.has(id)) store.discard(id);
  };
  chats.use({
    async beforePrompt(chat, _, { attachments = [] }) {
      sent.set(chat, [...(sent.get(chat) ?? []), ...attachments]);
      if (chat.state.temporary) await Promise.all(attachments.map((each) => store.markTemporary(each)));
    },
    onClose(chat) {
      const { temporary, file } = chat.state;
      const own = [...(sent.get(chat) ?? []), ...unsentIn(chat)];
      if (temporary) discard(own);
      else if (file && own.length > 0) ofClosed.set(file, [...(ofClosed.get(file) ?? []), ...own]);
    },
    onDeleted(file) {
      discard(ofClosed.get(file) ?? []);
      ofClosed.delete(file);
    },
  });
}

import { isWorking } from '../../preload/contract/chat-state';
import type { Chats } from '../chats/chats';

/** An extension can turn its chat to a session that is open already. The idle one of the two gives way. */
export function keepOneAgentPerFile(chats: Chats): void {
  chats.use({
    onChange(chat, change) {
      const file = change.type === 'set' && change.fields.file;
      const twin = file && chats.all.find((other) => other !== chat && other.state.file === file);
      if (!twin) return;
      const [leaving, staying] = isWorking(twin.state) ? [chat, twin] : [twin, chat];
      if (chats.shown === leaving) chats.show(staying);
      const hasUnsent =
        leaving.holdsTyping ||
        leaving.state.outbox.some(({ status }) => status === 'unsent' || status === 'unsure');
      void (hasUnsent ? leaving.releaseAgent() : chats.close(leaving));
    },
  });
}

import { isWorking } from '../../preload/contract/chat-state';
import type { extensionsService } from '../../rpc-bridge/protocol/extensions';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import type { Surfaces } from './surfaces';

/** Has a chat's agent load its extensions, skills and prompts again: now, or once its work is done. */
export type Reload = (chat: Chat) => Promise<'done' | 'later'>;

export function startReloads(chats: Chats, surfaces: Surfaces): Reload {
  const due = new Set<Chat>();
  const underWay = new Map<Chat, Promise<unknown>>();
  const isBusy = (chat: Chat): boolean => isWorking(chat.state) || !chat.readyAgent || underWay.has(chat);

  const reload: Reload = async (chat) => {
    if (!chat.hasAgent) return 'done';
    if (isBusy(chat)) {
      due.add(chat);
      return 'later';
    }
    due.delete(chat);
    surfaces.set(chat.id, { problems: [] });
    const reloaded = chat.readyAgent?.side.use<typeof extensionsService>('extensions').reload();
    underWay.set(chat, Promise.allSettled([reloaded]));
    try {
      await reloaded;
    } catch (error) {
      // Its old extensions are gone and no new ones have come.
      if (!isWorking(chat.state) && !chat.state.temporary) void chat.releaseAgent();
      throw error;
    } finally {
      underWay.delete(chat);
      catchUp(chat);
    }
    return 'done';
  };

  function catchUp(chat: Chat): void {
    if (due.has(chat)) setImmediate(() => due.has(chat) && void reload(chat));
  }

  chats.use({
    onChange: catchUp,
    // Midway through a reload the agent has no extensions, and so no approvals.
    beforePrompt: (chat) => underWay.get(chat),
    onAgentGone: (chat) => void due.delete(chat),
  });
  return reload;
}

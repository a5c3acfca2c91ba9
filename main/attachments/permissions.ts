import { z } from 'zod';
import type { Draft } from '../../preload/contract/draft';
import type { Chat } from '../chats/chat';
import { StoredFile } from '../storage/stored-file';

/**
 * Attaching a file is permission to read it, in that chat. The record is kept here and not taken from
 * the chat's own file, which may have come from someone else and could name any path.
 */
export class ReadPermissions {
  #stored: StoredFile<Record<string, string[]>>;

  #temporary = new WeakMap<Chat, string[]>();

  constructor(path: string) {
    this.#stored = new StoredFile({
      path,
      version: 1,
      schema: z.record(z.string(), z.array(z.string())),
      initial: {},
    });
  }

  of(chat: Chat): string[] {
    return this.#temporary.get(chat) ?? this.#stored.data[chat.state.file ?? chat.id] ?? [];
  }

  async grant(chat: Chat, { attachments = [] }: Draft): Promise<void> {
    const locations = attachments.flatMap(({ location, fromHistory }) =>
      location && !fromHistory ? location : [],
    );
    if (locations.length === 0) return;
    // A new chat learns the name of its file from its agent.
    await chat.agent();
    const all = [...new Set([...this.of(chat), ...locations])];
    if (chat.state.temporary) this.#temporary.set(chat, all);
    else this.#stored.set({ ...this.#stored.data, [chat.state.file ?? chat.id]: all });
  }
}

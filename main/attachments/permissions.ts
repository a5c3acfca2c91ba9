import { z } from 'zod';
import type { Draft } from '../../preload/contract/draft';
import type { Chat } from '../chats/chat';
import { lastingFileOf } from '../chats/lasting-file';
import { StoredFile } from '../storage/stored-file';

/**
 * Attaching a file is permission to read it, in that chat. The record is kept here and not taken from
 * the chat's own file, which may have come from someone else and could name any path.
 */
export class ReadPermissions {
  #stored: StoredFile<Record<string, string[]>>;

  #temporary = new WeakMap<Chat, string[]>();

  /** What a fork at the first question may be given again. It has no file yet, and may become any chat. */
  #offered = new WeakMap<Chat, string[]>();

  constructor(path: string) {
    this.#stored = new StoredFile({
      path,
      version: 1,
      schema: z.record(z.string(), z.array(z.string())),
      initial: {},
    });
  }

  of(chat: Chat): string[] {
    return this.#temporary.get(chat) ?? this.ofFile(chat.state.file ?? chat.id);
  }

  get files(): string[] {
    return Object.keys(this.#stored.data);
  }

  ofFile(file: string): string[] {
    return this.#stored.data[file] ?? [];
  }

  add(file: string, locations: string[]): void {
    this.#stored.set({ ...this.#stored.data, [file]: [...new Set([...this.ofFile(file), ...locations])] });
  }

  forget(file: string): void {
    const { [file]: _forgotten, ...others } = this.#stored.data;
    this.#stored.set(others);
  }

  inherit(copy: Chat, source: string): void {
    const file = lastingFileOf(copy);
    const locations = this.ofFile(source);
    if (file === null) this.#offered.set(copy, locations);
    else if (locations.length > 0) this.add(file, locations);
  }

  async grant(chat: Chat, { attachments = [] }: Draft): Promise<void> {
    const locations = attachments.flatMap(({ location, fromHistory }) =>
      location && (!fromHistory || this.#offered.get(chat)?.includes(location)) ? location : [],
    );
    if (locations.length === 0) return;
    // A new chat learns the name of its file from its agent.
    await chat.agent();
    if (chat.state.temporary) this.#temporary.set(chat, [...this.of(chat), ...locations]);
    else this.add(chat.state.file ?? chat.id, locations);
  }
}

import fs from 'node:fs';
import { isWorking, type ChatState } from '../../preload/contract/chat-state';
import type { Draft } from '../../preload/contract/draft';
import type { AgentSupply } from './agent-supply';
import { Chat, type ChatWorld } from './chat';
import type { ChatHooks } from './chat-hooks';

/** Beside the chat on screen and those that work. */
const IDLE_AGENTS_KEPT = 2;

interface ChatsOptions {
  agents: AgentSupply;
  library: ChatWorld['library'];
  /** Where a new chat works unless the user chooses a folder. */
  usualFolder: string;
}

/** The open chats. One file is open at most once, and only a few idle chats keep an agent. */
export class Chats {
  #chats = new Map<string, Chat>();
  #world: ChatWorld;
  readonly usualFolder: string;
  #shown: Chat | undefined;

  constructor({ agents, library, usualFolder }: ChatsOptions) {
    this.usualFolder = usualFolder;
    this.#world = { takeAgent: () => agents.take(), library, hooks: [] };
    this.use({
      beforeStart: (_, { cwd }) => cwd === usualFolder && this.makeUsualFolder(),
      onAgent: () => this.#retireIdleAgents(),
      onEvent: (_, { type }) => {
        if (type !== 'agent_settled') return;
        setImmediate(() => this.#retireIdleAgents());
        // While the user reads, rather than when they send again.
        agents.refillSoon();
      },
    });
  }

  /** It is not there until a chat needs it. */
  makeUsualFolder(): void {
    fs.mkdirSync(this.usualFolder, { recursive: true });
  }

  get all(): Chat[] {
    return [...this.#chats.values()];
  }

  get shown(): Chat | undefined {
    return this.#shown;
  }

  use(hooks: ChatHooks): void {
    this.#world.hooks.push(hooks);
  }

  get(id: string): Chat {
    const chat = this.#chats.get(id);
    if (!chat) throw new Error('This chat is no longer open');
    return chat;
  }

  withFile(file: string): Chat | undefined {
    return this.all.find(({ state }) => state.file === file);
  }

  add(fields: Pick<ChatState, 'cwd'> & Partial<ChatState>, draft?: Draft): Chat {
    const chat = new Chat(this.#world, fields);
    this.#chats.set(chat.id, chat);
    // The page takes a chat's draft only as the chat opens.
    if (draft) chat.draft = draft;
    for (const hooks of this.#world.hooks) hooks.onOpen?.(chat);
    return chat;
  }

  open(file: string, cwd: string): Chat {
    return this.withFile(file) ?? this.add({ file, cwd });
  }

  /** A blank chat is in no list, so the one that exists is used again and its draft is not stranded. */
  create(cwd?: string): Chat {
    const isFree = ({ state }: Chat): boolean =>
      state.blank &&
      !state.temporary &&
      !isWorking(state) &&
      state.shellRuns.length + state.outbox.length === 0;
    const chat = this.#shown && isFree(this.#shown) ? this.#shown : this.all.find(isFree);
    if (!chat) return this.add({ cwd: cwd ?? this.usualFolder });
    if (cwd && cwd !== chat.state.cwd) {
      void chat.releaseAgent();
      chat.set({ cwd, file: null, problem: null });
    }
    return chat;
  }

  markAsCopy(chat: Chat, source: string): Chat {
    for (const hooks of this.#world.hooks) hooks.onCopy?.(chat, source);
    return chat;
  }

  show(chat: Chat): Chat {
    this.#shown = chat;
    for (const hooks of this.#world.hooks) hooks.onShow?.(chat);
    return chat;
  }

  async close(chat: Chat): Promise<void> {
    const released = chat.close();
    this.#chats.delete(chat.id);
    if (this.#shown === chat) this.show(this.create());
    for (const hooks of this.#world.hooks) hooks.onClose?.(chat);
    await released;
  }

  async noteDeleted(file: string): Promise<void> {
    await Promise.all(this.#world.hooks.map(async (hooks) => hooks.onDeleted?.(file)));
  }

  noteTemporaryLost(): void {
    for (const hooks of this.#world.hooks) hooks.onTemporaryLost?.();
  }

  /** Starts the agent that a message being typed will need. */
  async startEarly(chat: Chat): Promise<void> {
    if (!chat.hasAgent) {
      for (const hooks of this.#world.hooks) if ((await hooks.mayStartEarly?.(chat)) === false) return;
    }
    if (this.#chats.has(chat.id)) await chat.agent();
  }

  async stopAgents(): Promise<void> {
    await Promise.all(this.all.map((chat) => chat.releaseAgent()));
  }

  #retireIdleAgents(): void {
    const idle = this.all
      // A temporary chat's agent is all the memory that the chat has.
      .filter((chat) => chat.readyAgent && chat !== this.#shown && !chat.state.temporary)
      .filter(({ state }) => !isWorking(state) && state.needsYou.length === 0)
      .sort((a, b) => b.lastUsed - a.lastUsed);
    for (const chat of idle.slice(IDLE_AGENTS_KEPT)) void chat.releaseAgent();
  }
}

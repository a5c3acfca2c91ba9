import { isWorking } from '../../preload/contract/chat-state';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Chat } from '../chats/chat';
import { TurnsByKey } from '../common/turns';
import { divergence } from './divergence';
import { type Parts, sessionFileOf } from './parts';

/** What has been seen of the file of a chat that has had an agent. */
interface Seen {
  file: string;
  epoch?: string;
  count: number;
  /** The last entry that one of our agents wrote. */
  ours?: string;
  /** An agent that lacks entries which the file has. */
  behind?: AgentProcess;
}

/**
 * Pi does not lock its files, and an agent that missed what a terminal wrote would go on from an old entry.
 * Such an agent is let go, and the next one reads the file afresh.
 */
export class TerminalWatch {
  readonly #parts: Parts;
  readonly #seen = new WeakMap<Chat, Seen>();
  readonly #checks = new TurnsByKey<Chat>();

  constructor(parts: Parts) {
    this.#parts = parts;
    const { chats, library } = parts;
    chats.use({
      beforeStart: (chat) => this.#check(chat),
      beforePrompt: (chat) => this.catchUp(chat),
      onEvent: (chat, { type }) => type === 'agent_settled' && void this.#followChange(chat),
    });
    library.on('fileChanged', ({ file }) => {
      const chat = chats.withFile(file);
      if (chat && this.#seen.has(chat)) void this.#followChange(chat);
    });
  }

  /** Call this before the chat's agent writes anything. */
  async catchUp(chat: Chat): Promise<void> {
    if (chat.state.running || !chat.hasAgent) return;
    // One that is still starting may have read the file already.
    await chat.agent();
    await this.#check(chat);
    if (!chat.state.running) await this.#releaseIfBehind(chat);
  }

  async #followChange(chat: Chat): Promise<void> {
    await this.#check(chat);
    const isIdle = (): boolean => !isWorking(chat.state) && chat.state.needsYou.length === 0;
    if (isIdle()) await this.#releaseIfBehind(chat, isIdle);
  }

  async #releaseIfBehind(chat: Chat, isStillDue = (): boolean => true): Promise<void> {
    const agent = chat.readyAgent;
    if (!agent || this.#seen.get(chat)?.behind !== agent) return;
    // It cannot if the file has become unreadable, and is let go all the same.
    await sessionFileOf(agent)
      .skipToEnd()
      .catch(() => {});
    if (chat.readyAgent === agent && isStillDue()) await chat.releaseAgent();
  }

  /** One at a time for each chat, since each goes on from where the last ended. */
  #check(chat: Chat): Promise<unknown> {
    // A look fails when the agent or the library ends meanwhile, and the next one covers the same entries.
    return this.#checks.take(chat, () => this.#look(chat)).catch(() => {});
  }

  async #look(chat: Chat): Promise<void> {
    const { file, temporary } = chat.state;
    if (!file || temporary) return;
    const earlier = this.#seen.get(chat);
    const seen: Seen = earlier?.file === file ? earlier : { file, count: 0 };
    this.#seen.set(chat, seen);
    const agent = chat.readyAgent;
    const news = await this.#parts.library.entryIds({ file, epoch: seen.epoch, from: seen.count });
    if (typeof news === 'string') {
      // Pi would write on, and so leave a file with no beginning.
      if (seen.epoch) seen.behind = agent;
      return;
    }

    const strangers = new Set(agent ? await sessionFileOf(agent).strangers({ ids: news.ids }) : news.ids);
    const count = news.from + news.ids.length;
    if (strangers.size > 0 || count < seen.count) seen.behind = agent;
    seen.ours = news.ids.findLast((id) => !strangers.has(id)) ?? seen.ours;
    seen.epoch = news.epoch;
    seen.count = count;
    const theirs = news.ids.findLast((id) => strangers.has(id));
    if (theirs && seen.ours) await this.#tellOfFork(chat, seen, seen.ours, theirs);
  }

  async #tellOfFork(chat: Chat, seen: Seen, ours: string, theirs: string): Promise<void> {
    const outline = await this.#parts.library.outline({ file: seen.file });
    const fork = typeof outline === 'string' ? null : divergence(outline.entries, ours, theirs);
    if (!fork) return;
    chat.set({ fileNews: { kind: 'forked', ...fork } });
    // Said once is enough, however long the terminal goes on.
    seen.ours = undefined;
  }
}

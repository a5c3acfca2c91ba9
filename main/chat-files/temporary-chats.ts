import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isWorking } from '../../preload/contract/chat-state';
import { isEmptyDraft } from '../../preload/contract/draft-rules';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Chat } from '../chats/chat';
import { type Parts, sessionFileOf } from './parts';

/** Chats that Pi keeps in memory. The library holds a copy of their entries, also only in memory. */
export class TemporaryChats {
  readonly #parts: Parts;
  readonly #copies = new WeakMap<Chat, Promise<unknown>>();
  readonly #cleanings = new Set<Promise<void>>();

  constructor(parts: Parts) {
    this.#parts = parts;
    const { chats, library, lifecycle } = parts;
    chats.use({
      beforeStart: (chat, launch) => chat.state.temporary && launch.args.push('--no-session'),
      afterStart: (chat, agent) => chat.state.temporary && this.#confine(agent),
      onChange: (chat, change) => {
        if (chat.state.temporary && change.type === 'set' && change.fields.revision) this.#copyEntries(chat);
      },
      onShow: (shown) => {
        for (const chat of chats.all) if (chat !== shown && isUnused(chat)) void chats.close(chat);
      },
      onClose: ({ state: { temporary, file } }) => temporary && file && void library.forget({ file }),
    });
    lifecycle.beforeQuit(() => {
      const closings = chats.all.filter(({ state }) => state.temporary).map((chat) => this.close(chat));
      return Promise.all([...closings, ...this.#cleanings]);
    });
  }

  start(): void {
    const { chats } = this.#parts;
    const cwd = chats.shown?.state.blank ? chats.shown.state.cwd : chats.usualFolder;
    chats.show(chats.add({ cwd, file: `temporary:${randomUUID()}`, blank: true, temporary: true }));
  }

  async close(chat: Chat): Promise<void> {
    const { chats } = this.#parts;
    if (chat === chats.shown) chats.show(chats.create());
    await chats.close(chat);
  }

  async #confine(agent: AgentProcess): Promise<void> {
    const folder = await mkdtemp(join(tmpdir(), 'pinyon-temporary-'));
    const cleaning = agent.exited.then(() => rm(folder, { recursive: true, force: true }));
    this.#cleanings.add(cleaning);
    void cleaning.finally(() => this.#cleanings.delete(cleaning));
    await sessionFileOf(agent).useScratchFolder({ folder });
  }

  #copyEntries(chat: Chat): void {
    const copy = async (): Promise<void> => {
      const { library } = this.#parts;
      const { file } = chat.state;
      const agent = chat.readyAgent;
      if (!file || !agent) return;
      const known = await library.condition({ file });
      const since = typeof known === 'string' ? undefined : (known.leafId ?? undefined);
      const records = await sessionFileOf(agent).records({ since });
      if (records.length > 0 && chat.readyAgent === agent) await library.addTemporary({ file, records });
    };
    // It fails only when the agent has ended, which the chat tells of itself.
    this.#copies.set(
      chat,
      (this.#copies.get(chat) ?? Promise.resolve()).then(copy).catch(() => {}),
    );
  }
}

function isUnused({ state, draft }: Chat): boolean {
  return (
    Boolean(state.temporary) &&
    state.blank &&
    !isWorking(state) &&
    state.outbox.length === 0 &&
    isEmptyDraft(draft)
  );
}

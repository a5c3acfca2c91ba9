import { randomUUID } from 'node:crypto';
import { bodyOf, textOf } from '../../preload/contract/body-of';
import { isWorking } from '../../preload/contract/chat-state';
import { isEmptyDraft } from '../../preload/contract/draft-rules';
import { fieldsOf } from '../../preload/contract/fields';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Question } from '../chats/arrivals';
import type { Chat } from '../chats/chat';
import { Turns } from '../common/turns';
import { type Parts, sessionFileOf } from './parts';
import { clearScratchFolders, makeScratchFolder, removeScratchFolder } from './scratch-folders';

interface Copy {
  /** The header and every entry. */
  records: Record<string, unknown>[];
  /** Two lines, so that a library that is away does not keep the copy from following the agent. */
  fromAgent: Turns;
  toLibrary: Turns;
}

/** Chats that Pi keeps in memory. Main has a copy, also only in memory, for the library and for a next agent. */
export class TemporaryChats {
  readonly #parts: Parts;
  readonly #copies = new WeakMap<Chat, Copy>();
  readonly #cleanings = new Set<Promise<void>>();
  readonly #cleared: Promise<unknown>;

  constructor(parts: Parts) {
    this.#parts = parts;
    const { chats, library, lifecycle } = parts;
    this.#cleared = clearScratchFolders().then((hadAny) => hadAny && chats.noteTemporaryLost());
    chats.use({
      beforeStart: (chat, launch) => chat.state.temporary && launch.args.push('--no-session'),
      afterStart: (chat, agent) =>
        chat.state.temporary && Promise.all([this.#confine(agent), this.#restore(chat, agent)]),
      onChange: (chat, change) => {
        if (chat.state.temporary && change.type === 'set' && change.fields.revision) this.#copyEntries(chat);
      },
      questionsOf: (chat) => this.#copies.get(chat)?.records.flatMap(questionIn),
      onShow: (shown) => {
        for (const chat of chats.all) if (chat !== shown && isUnused(chat)) void chats.close(chat);
      },
      onClose: ({ state: { temporary, file } }) => temporary && file && void library.forget({ file }),
    });
    parts.onLibraryRestart(() => {
      for (const chat of chats.all) if (chat.state.temporary) this.#copyEntries(chat);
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
    await this.#cleared;
    const folder = await makeScratchFolder();
    const cleaning = agent.exited.then(() => removeScratchFolder(folder));
    this.#cleanings.add(cleaning);
    void cleaning.finally(() => this.#cleanings.delete(cleaning));
    await sessionFileOf(agent).useScratchFolder({ folder });
  }

  async #restore(chat: Chat, agent: AgentProcess): Promise<void> {
    const { records = [] } = this.#copies.get(chat) ?? {};
    if (records.length > 0) await sessionFileOf(agent).restore({ records });
  }

  #copyEntries(chat: Chat): void {
    const copy = this.#copies.get(chat) ?? { records: [], fromAgent: new Turns(), toLibrary: new Turns() };
    this.#copies.set(chat, copy);
    // A step fails only when the agent or the library has ended, and the next update makes up for it.
    copy.fromAgent
      .take(() => copyFromAgent(chat, copy))
      .catch(() => {})
      .then(() => copy.toLibrary.take(() => this.#copyToLibrary(chat, copy)))
      .catch(() => {});
  }

  async #copyToLibrary(chat: Chat, { records }: Copy): Promise<void> {
    const { library, chats } = this.#parts;
    const { file } = chat.state;
    if (!file) return;
    const known = await library.condition({ file });
    const last =
      typeof known === 'string'
        ? -1
        : Math.max(
            0,
            records.findLastIndex(({ id }) => id === known.leafId),
          );
    const news = records.slice(last + 1);
    if (news.length > 0 && chats.all.includes(chat)) await library.addTemporary({ file, records: news });
  }
}

async function copyFromAgent({ readyAgent: agent }: Chat, copy: Copy): Promise<void> {
  if (!agent) return;
  const news = await sessionFileOf(agent).records({ since: copy.records.at(-1)?.id as string | undefined });
  copy.records = news[0]?.type === 'session' ? news : copy.records.concat(news);
}

function questionIn(record: Record<string, unknown>): Question[] {
  const message = fieldsOf(record.message);
  return message.role === 'user' ? [{ time: Number(message.timestamp), text: textOf(bodyOf(message)) }] : [];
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

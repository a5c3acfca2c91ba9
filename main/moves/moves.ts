import { isWorking } from '../../preload/contract/chat-state';
import type { Move, MoveOutcome } from '../../preload/contract/moves';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { treeService } from '../../rpc-bridge/protocol/tree-service';
import type { Attachments } from '../attachments/attachments';
import type { TerminalWatch } from '../chat-files/terminal-watch';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';

function treeOf(agent: AgentProcess): Remote<typeof treeService> {
  return agent.side.use<typeof treeService>('tree');
}

export interface MoveParts {
  chats: Chats;
  attachments: Pick<Attachments, 'draftOf'>;
  terminal: Pick<TerminalWatch, 'catchUp'>;
}

/** Every change of a chat's place in its tree. */
export class Moves {
  #underWay = new Map<Chat, Promise<unknown>>();
  #parts: MoveParts;

  constructor(parts: MoveParts) {
    this.#parts = parts;
    parts.chats.use({
      onAgent(chat, agent) {
        treeOf(agent).on('moved', () =>
          chat.set({ recent: [], tools: {}, revision: chat.state.revision + 1 }),
        );
      },
      // A message typed straight after a move is meant for the new place.
      beforePrompt: (chat) => this.#underWay.get(chat),
    });
  }

  async move(chat: Chat, move: Move): Promise<MoveOutcome> {
    if (isWorking(chat.state) || this.#underWay.has(chat)) return { status: 'busy' };
    const moving = (move.kind === 'continue' ? this.#continue(chat, move) : this.#askAgain(chat, move)).then(
      (status): MoveOutcome => ({ status }),
      (error: unknown): MoveOutcome => ({ status: 'failed', details: messageOf(error) }),
    );
    this.#underWay.set(chat, moving);
    return moving.finally(() => this.#underWay.delete(chat));
  }

  async label(chat: Chat, entryId: string, text: string): Promise<void> {
    await treeOf(await this.#agentOf(chat)).label({ entryId, text });
    chat.set({ revision: chat.state.revision + 1 });
  }

  /** An agent that knows every entry that the map shows, those that a terminal wrote included. */
  async #agentOf(chat: Chat): Promise<AgentProcess> {
    await this.#parts.terminal.catchUp(chat);
    return chat.agent();
  }

  async #continue(chat: Chat, { entryId, summarize = false }: Extract<Move, { kind: 'continue' }>) {
    const tree = treeOf(await this.#agentOf(chat));
    // To Pi this is a kind of compaction: messages must wait, and Stop calls it off.
    if (summarize) chat.set({ activity: { kind: 'compacting' } });
    try {
      return await tree.go({ entryId, place: 'after', summarize });
    } finally {
      if (summarize && chat.state.activity.kind === 'compacting') chat.set({ activity: { kind: 'idle' } });
    }
  }

  async #askAgain(chat: Chat, { entryId, words, model }: Extract<Move, { kind: 'ask-again' }>) {
    const agent = await this.#agentOf(chat);
    const draft = await this.#parts.attachments.draftOf(chat.state.file ?? '', entryId);
    // First, so that a model that cannot be had leaves the chat where it was.
    if (model) {
      await agent.request({ type: 'set_model', provider: model.provider, modelId: model.id });
      await chat.refresh(agent);
    }
    const status = await treeOf(agent).go({ entryId, place: 'before', summarize: false });
    if (status !== 'moved') return status;

    chat.set({ problem: null });
    chat.outbox.add({ ...draft, text: words ?? draft.text }, 'followUp');
    return status;
  }
}

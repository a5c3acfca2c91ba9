import type { RestoreOutcome } from '../../preload/contract/changes';
import { isWorking } from '../../preload/contract/chat-state';
import type { Draft } from '../../preload/contract/draft';
import type { Move, MoveOutcome } from '../../preload/contract/moves';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { treeService } from '../../rpc-bridge/protocol/tree-service';
import type { Attachments } from '../attachments/attachments';
import type { TerminalWatch } from '../chat-files/terminal-watch';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import type { Restores, UndoRequest } from '../snapshots/restores';

function treeOf(agent: AgentProcess): Remote<typeof treeService> {
  return agent.side.use<typeof treeService>('tree');
}

export interface MoveParts {
  chats: Chats;
  restores: Restores;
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

  move(chat: Chat, move: Move): Promise<MoveOutcome> {
    return this.#alone(chat, () =>
      this.#move(chat, move).catch((error: unknown): MoveOutcome => ({
        status: 'failed',
        details: messageOf(error),
      })),
    );
  }

  restore(chat: Chat, request: UndoRequest): Promise<RestoreOutcome> {
    return this.#alone(chat, async () => this.#parts.restores.undo(chat, await this.#agentOf(chat), request));
  }

  async label(chat: Chat, entryId: string, text: string): Promise<void> {
    await treeOf(await this.#agentOf(chat)).label({ entryId, text });
    chat.noteWrite();
  }

  /** An agent that knows every entry that the map shows, those that a terminal wrote included. */
  async #agentOf(chat: Chat): Promise<AgentProcess> {
    await this.#parts.terminal.catchUp(chat);
    return chat.agent();
  }

  async #alone<Outcome>(chat: Chat, work: () => Promise<Outcome>): Promise<Outcome | { status: 'busy' }> {
    if (isWorking(chat.state) || this.#underWay.has(chat)) return { status: 'busy' };
    const working = work();
    this.#underWay.set(
      chat,
      working.catch(() => {}),
    );
    return working.finally(() => this.#underWay.delete(chat));
  }

  async #move(chat: Chat, move: Move): Promise<MoveOutcome> {
    const agent = await this.#agentOf(chat);
    const { entryId, ask, follow } = await this.#parts.restores.passage(chat, agent, move);
    if (ask) return { status: 'ask', plan: ask };
    const draft = move.kind === 'ask-again' && (await this.#prepareQuestion(chat, agent, move));
    const status = await this.#go(chat, agent, { ...move, entryId });
    if (status !== 'moved') return { status };
    const restored = await follow?.();
    if (draft) {
      chat.set({ problem: null });
      // Saved in one write with the outbox, so that a crash leaves the words in one place.
      if (move.words !== undefined) chat.setEdit(move.entryId);
      chat.outbox.add(draft, 'followUp');
    }
    return { status, restored };
  }

  async #go(chat: Chat, agent: AgentProcess, move: Move) {
    const summarize = move.kind === 'continue' && move.summarize === true;
    // To Pi this is a kind of compaction: messages must wait, and Stop calls it off.
    if (summarize) chat.set({ activity: { kind: 'compacting' } });
    try {
      const place = move.kind === 'continue' ? 'after' : 'before';
      return await treeOf(agent).go({ entryId: move.entryId, place, summarize });
    } finally {
      if (summarize && chat.state.activity.kind === 'compacting') chat.set({ activity: { kind: 'idle' } });
    }
  }

  /** Before the move, so that a model that cannot be had leaves the chat where it was. */
  async #prepareQuestion(
    chat: Chat,
    agent: AgentProcess,
    { entryId, words, model }: Extract<Move, { kind: 'ask-again' }>,
  ): Promise<Draft> {
    const draft = await this.#parts.attachments.draftOf(chat.state.file ?? '', entryId);
    if (model) {
      await agent.request({ type: 'set_model', provider: model.provider, modelId: model.id });
      await chat.refresh(agent);
    }
    return { ...draft, text: words ?? draft.text };
  }
}

import { anchorOf, beforeLeftFiles, routeBetween } from '../../preload/contract/change-rules';
import type {
  Consent,
  Plan,
  Restored,
  RestoreOutcome,
  Route,
  StepHead,
  Wish,
} from '../../preload/contract/changes';
import type { Move } from '../../preload/contract/moves';
import { pathTo } from '../../preload/contract/path';
import type { OutlineEntry } from '../../preload/contract/transcript';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { fileNotesService } from '../../rpc-bridge/protocol/recording';
import type { Chat } from '../chats/chat';
import { realLocation } from '../common/disk';
import type { LibraryApi } from '../library/library-host';
import type { StoreHost } from './store-host';

export interface UndoRequest {
  wish: Wish;
  consent: Consent;
  turn?: StepHead['turn'];
}

/** A move as it concerns the files. */
export interface Passage {
  /** Where the chat should go, which may be a little before where it was asked to. */
  entryId: string;
  /** Set when the user has to see this first. */
  ask?: Plan;
  /** To be run once the chat has moved. */
  follow?: () => Promise<Restored | undefined>;
}

function listed(names: string[], count: number): string {
  return JSON.stringify(names) + (count > names.length ? ` and ${count - names.length} more` : '');
}

function notesOf(agent: AgentProcess) {
  return agent.side.use<typeof fileNotesService>('fileNotes');
}

/** Restores files for a chat, and tells its agent. */
export class Restores {
  constructor(
    private readonly store: StoreHost,
    private readonly library: Pick<LibraryApi, 'outline'>,
    private readonly onRecorded: () => void,
  ) {}

  async plan(chat: Chat, wish: Wish): Promise<Plan> {
    const folder = await realLocation(chat.state.cwd);
    return this.store.run((api) => api.plan({ folder, wish }));
  }

  async undo(chat: Chat, agent: AgentProcess, { wish, consent, turn }: UndoRequest): Promise<RestoreOutcome> {
    const head = { ...(await this.#mark(chat, agent, 'undo')), turn };
    const what =
      'restoreId' in wish ? 'took back an earlier restore of files' : 'undid changes that you made';
    return this.#restore(chat, agent, { head, wish, consent }, `The user ${what}.`);
  }

  async passage(chat: Chat, agent: AgentProcess, move: Move): Promise<Passage> {
    const { file } = chat.state;
    const outline = file && this.store.exists ? await this.library.outline({ file }) : 'missing';
    if (typeof outline === 'string') return { entryId: move.entryId };
    const whole = pathTo(outline.entries, move.entryId);
    if (whole.length === 0) return { entryId: move.entryId };
    const target = move.kind === 'continue' ? await this.#beforeLeftFiles(whole) : whole.slice(0, -1);
    const entryId = (move.kind === 'continue' && target.at(-1)?.id) || move.entryId;
    const route = routeBetween(pathTo(outline.entries), target);
    if (route.back.length + route.forward.length === 0) return { entryId };

    const { files } = move;
    if (files === 'leave') return { entryId, follow: () => this.#leave(chat, agent, route) };
    const plan = await this.plan(chat, { route });
    if (plan.items.every(({ how }) => how === 'blocked')) return { entryId };
    if (files?.token !== plan.token) return { entryId, ask: plan };
    return { entryId, follow: () => this.#bringAlong(chat, agent, route, files) };
  }

  /** A restore that a crash interrupted was finished while the chat had no agent to tell. */
  async tellOfFinished(chat: Chat, agent: AgentProcess): Promise<void> {
    const mark = this.store.exists ? await notesOf(agent).untoldMark() : null;
    if (!mark) return;
    const names = await this.#namesAlong(chat, { back: [], forward: [anchorOf(mark)] });
    if (names) await this.#tell(chat, agent, `The user restored files, so these have changed: ${names}.`);
  }

  async #namesAlong(chat: Chat, route: Route): Promise<string | null> {
    const folder = await realLocation(chat.state.cwd);
    const { changes, total } = await this.store.run((api) => api.list({ folder, route }));
    const names = changes.slice(0, 100).map(({ name }) => name);
    return total > 0 ? listed(names, total) : null;
  }

  async #beforeLeftFiles(path: OutlineEntry[]): Promise<OutlineEntry[]> {
    const anchors = path.filter(({ marksFiles }) => marksFiles).map(anchorOf);
    return anchors.length > 0
      ? beforeLeftFiles(path, await this.store.run((api) => api.steps({ anchors })))
      : path;
  }

  async #mark(chat: Chat, agent: AgentProcess, kind: StepHead['kind']): Promise<StepHead> {
    const anchor = anchorOf(await notesOf(agent).mark());
    return { anchor, kind, chat: chat.state.file ?? '', folder: await realLocation(chat.state.cwd) };
  }

  async #tell(chat: Chat, agent: AgentProcess, text: string): Promise<void> {
    // The files are as they are, whether or not the agent is still there to hear of it.
    await notesOf(agent)
      .tell({ text: `[Pinyon] ${text} Read them again before you rely on them.` })
      .catch(() => {});
    chat.noteWrite();
    this.onRecorded();
  }

  async #restore(
    chat: Chat,
    agent: AgentProcess,
    request: { head: StepHead; wish: Wish; consent: Consent },
    news: string,
  ): Promise<RestoreOutcome> {
    const outcome = await this.store.run((api) => api.restore(request));
    if (outcome.status === 'restored' && outcome.restored.id) {
      const { names, count } = outcome.restored;
      await this.#tell(
        chat,
        agent,
        `${news} These files were put back, merged or removed: ${listed(names, count)}.`,
      );
    }
    return outcome;
  }

  async #bringAlong(chat: Chat, agent: AgentProcess, route: Route, consent: Consent): Promise<Restored> {
    try {
      const head = await this.#mark(chat, agent, 'move');
      const news = 'The user moved to this point of the chat, and changes from elsewhere in it were undone.';
      const outcome = await this.#restore(chat, agent, { head, wish: { route }, consent }, news);
      if (outcome.status === 'restored') return outcome.restored;
      throw new Error('The files changed while the chat was moving, so they were left as they are');
    } catch (error) {
      await this.#leave(chat, agent, route).catch(() => {});
      throw error;
    }
  }

  async #leave(chat: Chat, agent: AgentProcess, route: Route): Promise<undefined> {
    const head = await this.#mark(chat, agent, 'left');
    await this.store.run((api) => api.leave({ head, route }));
    const names = (await this.#namesAlong(chat, route)) ?? 'none';
    await this.#tell(
      chat,
      agent,
      `The user moved to this point of the chat but left the files as they were, so these may differ from what you last saw: ${names}.`,
    );
  }
}

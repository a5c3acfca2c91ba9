import { dirname } from 'node:path';
import { anchorOf } from '../../preload/contract/change-rules';
import type { Consequence } from '../../preload/contract/approval-request';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { ToolCall } from '../../rpc-bridge/protocol/gate';
import { recordingService, type Entry } from '../../rpc-bridge/protocol/recording';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { contains, realLocation } from '../common/disk';
import { log } from '../shell/log';
import { nameIn } from './store/state';
import type { StoreHost } from './store-host';
import type { Reach } from './store-service';

const NOTICEABLE_MS = 1000;
const MOST_NAMED = 3;

interface Running {
  agent: AgentProcess;
  chat: Chat;
  end: () => Promise<void>;
}

interface RecordingParts {
  chats: Chats;
  store: StoreHost;
  home: string;
  onRecorded: () => void;
  onCopying: (chat: Chat, active: boolean) => void;
}

/** Has the files recorded around every tool that may write. */
export class Recording {
  readonly #running = new Map<string, Running>();
  readonly #warnings = new WeakMap<ToolCall, Map<boolean, Promise<Consequence | null>>>();

  constructor(private readonly parts: RecordingParts) {
    parts.chats.use({
      onAgent: (chat, agent) =>
        void agent.side.serve(recordingService, {
          begin: ({ call, entry }) => this.#begin(chat, agent, call, entry),
          end: ({ id }) => this.#running.get(id)?.end(),
        }),
      onAgentGone: (_, agent) => {
        for (const each of this.#running.values())
          if (each.agent === agent) void agent.exited.then(each.end).catch(log.error);
      },
      // A tool that waits for an answer leaves the user time to work in the folder.
      onChange: (chat, change) => {
        if (change.type !== 'set' || !change.fields.needsYou?.length) return;
        if (this.#running.values().some((each) => each.chat === chat))
          parts.store.run((api) => api.doubt({ chatId: chat.id })).catch(log.error);
      },
    });
  }

  /**
   * What the call would change that could not be brought back, which is a reason to ask. If the user is
   * being asked anyway, also what an unknown program could change.
   */
  warningFor(chat: Chat, call: ToolCall, isAsking: boolean): Promise<Consequence | null> {
    const known = this.#warnings.get(call) ?? new Map<boolean, Promise<Consequence | null>>();
    const warning = known.get(isAsking) ?? this.#survey(chat, call, isAsking);
    this.#warnings.set(call, known.set(isAsking, warning));
    return warning;
  }

  async #reachOf(call: ToolCall): Promise<Reach | null> {
    return (await import('./reach')).reachOf(call, this.parts.home);
  }

  async #survey(chat: Chat, call: ToolCall, isAsking: boolean): Promise<Consequence | null> {
    const reach = await this.#reachOf(call);
    if (!reach) return null;
    const folder = await realLocation(chat.state.cwd);
    const survey = (paths: string[]) => this.parts.store.run((api) => api.survey({ paths }));
    const direct = [...reach.named, ...reach.handed];
    const sure = direct.length > 0 ? await survey(direct) : [];
    const looksFurther = sure.length === 0 && isAsking && reach.named.length === 0;
    const gaps = looksFurther ? (await survey([folder])).filter(({ gap }) => gap !== 'skipped') : sure;
    const [first] = gaps;
    if (!first) return null;
    const names = gaps.slice(0, MOST_NAMED).map(({ path }) => nameIn(folder, path));
    return { kind: 'no-undo', gap: first.gap, names, more: gaps.length - names.length };
  }

  #begin(chat: Chat, agent: AgentProcess, call: ToolCall, entry: Entry): Promise<void> {
    const { store, onRecorded, onCopying } = this.parts;
    const ids = { chatId: chat.id, callId: call.id };
    const begun = Promise.withResolvers<void>();
    const over = Promise.withResolvers<void>();
    const record = async (): Promise<void> => {
      const reach = await this.#reachOf(call);
      if (!reach) return begun.resolve();
      const folder = await realLocation(chat.state.cwd);
      const file = chat.state.file ?? '';
      const own = await Promise.all(
        [call.agentFolder, file, dirname(file)].map((path) => realLocation(path)),
      );
      const ignored = own
        .filter((path) => !chat.state.temporary || path === own[0])
        .filter((path) => !contains(path, folder));
      const head = { anchor: anchorOf(entry), chat: file, folder, kind: 'tools' } as const;
      // One job from beginning to end, so that the store's process stays while the tool runs.
      await store.run(async (api) => {
        const slow = setTimeout(onCopying, NOTICEABLE_MS, chat, true);
        void api
          .begin({ ...ids, head, reach, ignored })
          .then(begun.resolve, begun.reject)
          .finally(() => {
            clearTimeout(slow);
            onCopying(chat, false);
          });
        await over.promise;
        if (await api.end(ids)) onRecorded();
      });
    };
    const recorded = record();
    recorded.catch(begun.reject);
    const end = (): Promise<void> => {
      this.#running.delete(call.id);
      over.resolve();
      return recorded;
    };
    this.#running.set(call.id, { chat, agent, end });
    return begun.promise;
  }
}

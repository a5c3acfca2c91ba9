import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  NOT_ALLOWED,
  NOT_ANSWERED,
  type ApprovalRequest,
  type Consequence,
  type Level,
} from '../../preload/contract/approval-request';
import type { Answer, ChatApprovals } from '../../preload/contract/approvals';
import type { ToolCall, Verdict } from '../../rpc-bridge/protocol/gate';
import type { Chat } from '../chats/chat';
import type { Question } from './examine';
import { Levels } from './levels';
import type { SavedApprovals } from './saved-approvals';

const ALLOWED: Verdict = { allowed: true };
const CANCELLED: Verdict = { allowed: false, reason: NOT_ANSWERED };

function refusal(note: string): Verdict {
  const next = note.trim()
    ? `The user says: ${note.trim()}`
    : 'Do not try to do the same thing another way. Go on without it, or ask the user what they want.';
  return { allowed: false, reason: `${NOT_ALLOWED} ${next}` };
}

/** Any page that Pi reads can steer it to a router or a local service, so no level covers those. */
function alwaysAsks({ consequences }: Question): boolean {
  return consequences.some((each) => each.kind === 'site' && each.isPrivate);
}

/** A call that has no verdict yet. It has a `request` while the user is being asked. */
interface Waiting {
  chat: Chat;
  /** A call to judge, or a question that came up while one of our own tools ran. */
  call: ToolCall | { id: string; question: Question };
  request?: ApprovalRequest;
  verdict: PromiseWithResolvers<Verdict>;
}

/** What a call could change that undo would not bring back. */
export type UndoWarning = (chat: Chat, call: ToolCall, isAsking: boolean) => Promise<Consequence | null>;

interface ApprovalsOptions {
  undoWarning: UndoWarning;
  saved: SavedApprovals;
  home: string;
  dataFolder: string;
  onChange: (chat: Chat) => void;
}

/** Gives every tool call its verdict: from the chat's level, from a saved rule, or from the user. */
export class Approvals {
  #waiting = new Set<Waiting>();
  #levels: Levels;

  constructor(private readonly options: ApprovalsOptions) {
    this.#levels = new Levels(options.saved);
  }

  of(chat: Chat): ChatApprovals {
    const requests = this.#in(chat).flatMap(({ request }) => request ?? []);
    return { level: this.#levels.of(chat), requests };
  }

  setLevel(chat: Chat, level: Level): void {
    this.#levels.set(chat, level);
    this.options.onChange(chat);
    for (const waiting of this.#in(chat)) this.#consider(waiting);
  }

  inheritLevel(copy: Chat, source: string): void {
    this.#levels.inherit(copy, source);
    this.options.onChange(copy);
  }

  decide(chat: Chat, call: Waiting['call']): Promise<Verdict> {
    if (chat.state.activity.kind === 'stopping') return Promise.resolve(CANCELLED);
    const waiting: Waiting = { chat, call, verdict: Promise.withResolvers() };
    this.#waiting.add(waiting);
    this.#consider(waiting);
    return waiting.verdict.promise;
  }

  /** For what only a running tool finds out, such as where a redirect leads. Rejects unless the user agrees. */
  async ask(chat: Chat, question: Question, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const id = randomUUID();
    signal.addEventListener('abort', () => this.cancel(chat, id));
    const verdict = await this.decide(chat, { id, question });
    if (!verdict.allowed) throw new Error(verdict.reason);
  }

  /** An answer to a request that has gone changes nothing. */
  answer({ id, choice, note }: Answer): void {
    const waiting = [...this.#waiting].find(({ request }) => request?.id === id);
    if (!waiting?.request) return;
    if (choice === 'refuse') return this.#settle(waiting, refusal(note));
    const { grant } = waiting.request;
    if (choice === 'always' && grant) {
      this.options.saved.add({ folder: waiting.chat.state.cwd, grant });
      for (const each of this.#waiting) this.#consider(each);
    } else {
      this.#consider(waiting, waiting.request);
    }
  }

  /** Refuses one of a chat's calls, or all of them. */
  cancel(chat: Chat, callId?: string): void {
    for (const waiting of this.#in(chat)) {
      if (callId === undefined || waiting.call.id === callId) this.#settle(waiting, CANCELLED);
    }
  }

  #in(chat: Chat): Waiting[] {
    return [...this.#waiting].filter((waiting) => waiting.chat === chat);
  }

  /** The disk may change while a card waits, and a yes holds only for what the card said. */
  #consider(waiting: Waiting, approved?: ApprovalRequest): void {
    this.#examine(waiting).then(
      (question) => {
        const says = (request?: ApprovalRequest): boolean =>
          isDeepStrictEqual(question?.consequences, request?.consequences);
        if (!question || says(approved)) return this.#settle(waiting, ALLOWED);
        if (!this.#waiting.has(waiting)) return;
        const id = waiting.request && says(waiting.request) ? waiting.request.id : randomUUID();
        waiting.request = { ...question, id };
        this.options.onChange(waiting.chat);
      },
      (error: unknown) =>
        this.#settle(waiting, {
          allowed: false,
          reason: `Pinyon could not check this, so it did not run: ${String(error)}`,
        }),
    );
  }

  async #examine({ chat, call }: Waiting): Promise<Question | null> {
    const level = this.#levels.of(chat);
    if ('question' in call) return level !== 'full' || alwaysAsks(call.question) ? call.question : null;
    if (level === 'full') return null;
    const { saved, home, dataFolder } = this.options;
    const folder = chat.state.cwd;
    const { examine } = await import('./examine');
    return examine(
      call,
      {
        level,
        folder,
        home,
        dataFolder,
        isGranted: (grant) => saved.has({ folder, grant }),
      },
      (isAsking) => this.options.undoWarning(chat, call, isAsking),
    );
  }

  #settle(waiting: Waiting, verdict: Verdict): void {
    if (!this.#waiting.delete(waiting)) return;
    waiting.verdict.resolve(verdict);
    if (waiting.request) this.options.onChange(waiting.chat);
  }
}

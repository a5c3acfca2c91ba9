import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  applyChange,
  isWorking,
  type ChatChange,
  type ChatState,
  type OutboxItem,
} from '../../preload/contract/chat-state';
import type { Draft } from '../../preload/contract/draft';
import { EMPTY_DRAFT, isEmptyDraft } from '../../preload/contract/draft-rules';
import type { libraryService } from '../../preload/contract/library';
import type { AgentExit, AgentProcess } from '../../rpc-bridge/agent-process';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import { CANNOT_WRITE_EXIT_CODE } from '../../rpc-bridge/protocol/process-service';
import type { queueService } from '../../rpc-bridge/protocol/queue-service';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { Question } from './arrivals';
import { ChatAgent } from './chat-agent';
import type { ChatHooks, Prompt } from './chat-hooks';
import { halt } from './halt';
import { type HandOver, Outbox } from './outbox';
import { changeFor } from './run-events';

/** What is left of Stop's 3 seconds once an agent has been ended by force. */
const LIBRARY_PATIENCE_MS = 300;

export interface ChatWorld {
  takeAgent: () => AgentProcess;
  library: Pick<Remote<typeof libraryService>, 'questionsSince'>;
  hooks: ChatHooks[];
}

const isUnsent = ({ status }: OutboxItem): boolean => status === 'unsent';

/** An open chat: its state, its outbox, and its agent while it has one. */
export class Chat {
  #world: ChatWorld;
  #state: ChatState;
  #draft = EMPTY_DRAFT;
  #agent: ChatAgent;
  /** Finding out what the last agent wrote before it ended. */
  #recovery: Promise<void> | undefined;
  /** The rest of that, if the library was slow. It lasts for as long as the library is away. */
  #lateRecovery: Promise<void> | undefined;
  #isClosed = false;
  readonly outbox: Outbox;
  lastUsed = Date.now();

  constructor(world: ChatWorld, fields: Pick<ChatState, 'cwd'> & Partial<ChatState>) {
    this.#world = world;
    this.#state = {
      id: randomUUID(),
      file: null,
      blank: !fields.file,
      needsYou: [],
      revision: 0,
      running: false,
      activity: { kind: 'idle' },
      model: null,
      thinkingLevel: null,
      outbox: [],
      recent: [],
      streaming: null,
      tools: {},
      shellRuns: [],
      problem: null,
      ...fields,
    };
    this.outbox = new Outbox({
      state: () => this.#state,
      save: (outbox) => this.set({ outbox }),
      prepare: (item, wanted) => this.#prepare(item, wanted),
      withdraw: async (withdrawal) => {
        const queue = this.readyAgent?.side.use<typeof queueService>('queue');
        return (await queue?.withdraw(withdrawal).catch(() => false)) ?? false;
      },
    });
    this.#agent = new ChatAgent(this, world, {
      event: (event, agent) => this.#follow(event, agent),
      died: (exit) => void this.#survive(exit),
      failedToStart: (error) => {
        this.outbox.abandon();
        void this.releaseAgent();
        this.set({ problem: { kind: 'agent-failed-to-start', details: messageOf(error) } });
      },
    });
  }

  get id(): string {
    return this.#state.id;
  }

  get state(): ChatState {
    return this.#state;
  }

  get draft(): Draft {
    return this.#draft;
  }

  set draft(draft: Draft) {
    this.#draft = draft;
    for (const hooks of this.#world.hooks) hooks.onDraft?.(this);
  }

  get hasAgent(): boolean {
    return this.#agent.isWanted;
  }

  /** Its last agent hangs, ended or did not start, and the user has not answered that yet. */
  get hasAgentProblem(): boolean {
    return this.#state.problem?.kind.startsWith('agent-') ?? false;
  }

  /** The agent if it has started; looking never starts one. */
  get readyAgent(): AgentProcess | undefined {
    return this.#agent.ready;
  }

  set(fields: Partial<ChatState>): void {
    this.#apply({ type: 'set', fields });
  }

  /** Whether it has a draft, or a question that is being rewritten. */
  get holdsTyping(): boolean {
    return !isEmptyDraft(this.draft) || Object.keys(this.#state.edits ?? {}).length > 0;
  }

  /** Without words, the question is no longer being rewritten. */
  setEdit(entryId: string, words?: string): void {
    const { [entryId]: _, ...others } = this.#state.edits ?? {};
    this.set({ edits: words === undefined ? others : { ...others, [entryId]: words } });
  }

  /** Has the page read the file again, after a write that raised no event. */
  noteWrite(): void {
    this.set({ revision: this.#state.revision + 1 });
  }

  /** Marks the chat as waiting on the user, for one reason among possibly several. */
  setNeedsYou(reason: string, needed: boolean): void {
    const others = this.#state.needsYou.filter((other) => other !== reason);
    this.set({ needsYou: needed ? [...others, reason] : others });
  }

  /** The chat's agent, started if need be. A failure to start is also shown in the chat. */
  agent(): Promise<AgentProcess> {
    // Work that was under way must not write to a deleted chat, with an agent that nobody would end.
    if (this.#isClosed) return Promise.reject(new Error('This chat is no longer open'));
    this.lastUsed = Date.now();
    return this.#agent.ensure();
  }

  /** Lets the agent go for good. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.releaseAgent();
  }

  /** Lets the agent go. The chat gets another when it next needs one. */
  async releaseAgent(): Promise<void> {
    const agent = this.#agent.process;
    const gone = this.#agent.release();
    const isCutOff = this.#state.running || this.#state.activity.kind === 'compacting';
    if (isCutOff || this.outbox.dependsOnAgent) this.#recovery ??= this.#recover(gone);
    // Nothing may be sent until it is known what arrived.
    const kind = this.#recovery ? 'stopping' : 'idle';
    this.set({ running: false, activity: { kind }, streaming: null, recent: [], tools: {} });
    if (agent) for (const hooks of this.#world.hooks) hooks.onAgentGone?.(this, agent);
    await gone;
    if (agent) this.noteWrite();
  }

  /** For an agent that no longer answers. Resolves once the chat can go on with another. */
  async killAgent(): Promise<void> {
    this.#agent.process?.kill();
    void this.releaseAgent();
    await this.#recovery;
  }

  /** Ends whatever the agent is doing, and answers with the messages that it had not taken up, now unsent. */
  async stop(): Promise<OutboxItem[]> {
    if (this.#state.activity.kind === 'stopping') return [];
    const agent = this.readyAgent;
    const before = new Set(this.#state.outbox.filter(isUnsent).map(({ id }) => id));
    this.set({ activity: { kind: 'stopping' } });
    for (const hooks of this.#world.hooks) hooks.onStop?.(this);
    if (!agent) {
      this.outbox.abandon();
      void this.releaseAgent();
    } else if ((await halt(agent, this.outbox)) && agent === this.readyAgent) {
      this.outbox.abandon();
      this.set({ activity: { kind: 'idle' } });
    } else {
      if (!this.outbox.dependsOnAgent) this.outbox.abandon();
      await this.killAgent();
    }
    const stopped = this.#state.outbox.filter(({ id }) => !before.has(id));
    if (stopped.some(({ status }) => status === 'unsure')) await this.#lateRecovery;
    return this.#state.outbox.filter((item) => isUnsent(item) && stopped.some(({ id }) => id === item.id));
  }

  /** Takes in what Pi now says of its session, as after a change that raises no event. */
  refresh(agent: AgentProcess): Promise<void> {
    return this.#agent.refresh(agent);
  }

  /** Looks in the file for the messages whose fate is unknown, since their agent or the app ended. */
  async reconcileOutbox(): Promise<void> {
    if (this.outbox.inDoubt.length === 0) return;
    const looking = this.#recentQuestions();
    const onDisk = await Promise.race([looking, sleep(LIBRARY_PATIENCE_MS, null)]);
    if (onDisk) return this.outbox.reconcile(onDisk);
    const unsure = this.outbox.setAside();
    this.#lateRecovery = looking.then((late) => this.outbox.reconcile(late, unsure));
  }

  async #recentQuestions(): Promise<Question[]> {
    const { file, outbox } = this.#state;
    if (!file || !fs.existsSync(file))
      return this.#world.hooks.flatMap((hooks) => hooks.questionsOf?.(this) ?? []);
    const time = Math.min(...outbox.map(({ deliveredAt, sentAt }) => deliveredAt ?? sentAt));
    // Of a file that no library can read, it is better to show a message twice than to drop it.
    return this.#world.library.questionsSince({ file, time }).catch(() => []);
  }

  async #recover(agentGone: Promise<void>): Promise<void> {
    await agentGone;
    await this.reconcileOutbox();
    const { file, temporary } = this.#state;
    if (!temporary && !(file && fs.existsSync(file))) this.set({ blank: true });
    this.#recovery = undefined;
    this.set({ activity: { kind: 'idle' } });
  }

  async #survive({ code, stderr: details }: AgentExit): Promise<void> {
    const kind = code === CANNOT_WRITE_EXIT_CODE ? 'agent-cannot-write' : 'agent-ended';
    const { running, outbox } = this.#state;
    const asked = outbox.find(({ status }) => status === 'sending' || status === 'delivered');
    await Promise.all([this.releaseAgent(), this.#recovery]);
    await this.#lateRecovery;
    // If the question never reached the file, going on would answer the one before it again.
    const interrupted = running && !this.#state.outbox.some(({ id }) => id === asked?.id);
    // An extension may ask Pi to leave, which it does in good order once it is idle.
    const hasLeft = code === 0 && !running;
    if (!this.hasAgent && !hasLeft) this.set({ problem: { kind, details, interrupted } });
  }

  async #prepare({ message, delivery }: OutboxItem, wanted: () => boolean): Promise<HandOver | null> {
    const prompt: Prompt = { message: message.text };
    for (const hooks of this.#world.hooks) await hooks.beforePrompt?.(this, prompt, message);
    if (!wanted()) return null;
    const agent = await this.agent();
    return async () => {
      const { disposition } = await agent
        .request({ type: 'prompt', ...prompt, streamingBehavior: delivery })
        .catch(async (error: unknown) => {
          // It may have written the message all the same, which the chat looks into once it hears of the end.
          if (agent.hasExited) await agent.exited;
          throw error;
        });
      // An extension's command may have changed the file without a word, or ended the agent.
      if (disposition === 'handled') await this.refresh(agent).catch(() => {});
      return disposition;
    };
  }

  #follow(event: PiEvent, agent: AgentProcess): void {
    const change = changeFor(this.#state, event, Date.now());
    if (change) this.#apply(change);
    this.outbox.follow(event);
    for (const hooks of this.#world.hooks) hooks.onEvent?.(this, event, agent);
  }

  #apply(change: ChatChange): void {
    const before = this.#state;
    this.#state = applyChange(before, change);
    for (const hooks of this.#world.hooks) hooks.onChange?.(this, change);
    if (before.activity === this.#state.activity) return;
    if (!isWorking(this.#state)) this.lastUsed = Date.now();
    this.outbox.pump();
  }
}

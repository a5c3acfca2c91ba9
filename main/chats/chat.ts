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
import { EMPTY_DRAFT } from '../../preload/contract/draft-rules';
import type { libraryService } from '../../preload/contract/library';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { sessionService } from '../../rpc-bridge/protocol/session-service';
import type { ChatHooks, Launch, Prompt } from './chat-hooks';
import { Outbox } from './outbox';
import { changeFor } from './run-events';

/** An agent that has not stopped by then is ended. */
const STOP_DEADLINE_MS = 2500;

export interface ChatWorld {
  takeAgent: () => AgentProcess;
  library: Pick<Remote<typeof libraryService>, 'questionsSince'>;
  hooks: ChatHooks<Chat>[];
}

/** One agent's time with a chat. */
interface Tenure {
  ready: Promise<AgentProcess>;
  agent?: AgentProcess;
  started?: true;
}

/** An open chat: its state, its outbox, and its agent while it has one. */
export class Chat {
  #world: ChatWorld;
  #state: ChatState;
  #draft = EMPTY_DRAFT;
  #tenure: Tenure | null = null;
  /** No two children may own one file, so the next waits for the last. */
  #lastAgentGone: Promise<unknown> = Promise.resolve();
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
      prompt: (item, wanted) => this.#prompt(item, wanted),
      clearQueue: async () => this.readyAgent?.request({ type: 'clear_queue' }),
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
    return this.#tenure !== null;
  }

  /** The agent if it has started; looking never starts one. */
  get readyAgent(): AgentProcess | undefined {
    return this.#tenure?.started && this.#tenure.agent;
  }

  set(fields: Partial<ChatState>): void {
    this.#apply({ type: 'set', fields });
  }

  /** Marks the chat as waiting on the user, for one reason among possibly several. */
  setNeedsYou(reason: string, needed: boolean): void {
    const others = this.#state.needsYou.filter((other) => other !== reason);
    this.set({ needsYou: needed ? [...others, reason] : others });
  }

  /** The chat's agent, started if need be. A failure to start is also shown in the chat. */
  agent(): Promise<AgentProcess> {
    this.lastUsed = Date.now();
    if (this.#tenure) return this.#tenure.ready;
    const tenure: Tenure = { ready: this.#lastAgentGone.then(() => this.#start(tenure)) };
    this.#tenure = tenure;
    tenure.ready.catch((error: unknown) => {
      if (this.#tenure !== tenure) return;
      this.outbox.abandon();
      void this.releaseAgent();
      this.set({ problem: { kind: 'agent-failed-to-start', details: messageOf(error) } });
    });
    return tenure.ready;
  }

  /** Lets the agent go. The chat gets another when it next needs one. */
  async releaseAgent(): Promise<void> {
    const agent = this.#tenure?.agent;
    this.#tenure = null;
    this.set({ running: false, activity: { kind: 'idle' }, streaming: null, recent: [], tools: {} });
    if (agent) {
      for (const hooks of this.#world.hooks) hooks.onAgentGone?.(this, agent);
      this.#lastAgentGone = agent.stop().then(() => this.set({ revision: this.#state.revision + 1 }));
    }
    await this.#lastAgentGone;
  }

  /** Ends whatever the agent is doing, and answers with the messages that it had not taken up, now unsent. */
  async stop(): Promise<OutboxItem[]> {
    if (this.#state.activity.kind === 'stopping') return [];
    const agent = this.readyAgent;
    this.set({ activity: { kind: 'stopping' } });
    for (const hooks of this.#world.hooks) hooks.onStop?.(this);
    const halted = agent && Promise.race([this.#halt(agent), sleep(STOP_DEADLINE_MS, false, { ref: false })]);
    const stoppedByItself = await halted;
    const abandoned = this.outbox.abandon();
    if (stoppedByItself) {
      this.set({ activity: { kind: 'idle' } });
    } else {
      void this.releaseAgent();
      agent?.kill();
    }
    return abandoned;
  }

  /** Takes in what Pi now says of its session, as after a change that raises no event. */
  async refresh(agent: AgentProcess): Promise<void> {
    const session = await agent.side.use<typeof sessionService>('session').describe();
    if (this.#tenure?.agent !== agent) return;
    const { cwd, model, thinkingLevel } = session;
    const file = this.#state.temporary ? this.#state.file : session.file;
    if (file !== this.#state.file) {
      this.set({ recent: [], tools: {}, blank: this.#state.blank && !(file && fs.existsSync(file)) });
    }
    this.set({
      file,
      cwd,
      model: model && { provider: model.provider, id: model.id },
      thinkingLevel,
      revision: this.#state.revision + 1,
    });
  }

  /** Looks in the file for the messages whose fate is unknown, since their agent or the app ended. */
  async reconcileOutbox(): Promise<void> {
    const { file, outbox } = this.#state;
    if (outbox.every(({ status }) => status === 'unsent')) return;
    const time = Math.min(...outbox.map(({ sentAt }) => sentAt));
    this.outbox.reconcile(
      file ? await this.#world.library.questionsSince({ file, time }).catch(() => []) : [],
    );
  }

  async #start(tenure: Tenure): Promise<AgentProcess> {
    const { file, cwd } = this.#state;
    const launch: Launch = { cwd, args: file && fs.existsSync(file) ? ['--session', file] : [] };
    for (const hooks of this.#world.hooks) await hooks.beforeStart?.(this, launch);
    if (this.#tenure !== tenure) throw new Error('The start was called off');

    const agent = (tenure.agent = this.#world.takeAgent());
    agent.onEvent((event) => this.#tenure === tenure && this.#follow(event, agent));
    for (const hooks of this.#world.hooks) hooks.onAgent?.(this, agent);
    await agent.start(launch);

    const session = agent.side.use<typeof sessionService>('session');
    session.on('replaced', () => void this.refresh(agent).then(() => this.#tellOfFallback(session)));
    if (this.#state.problem?.kind.startsWith('agent-')) this.set({ problem: null });
    await this.#tellOfFallback(session);
    for (const hooks of this.#world.hooks) await hooks.afterStart?.(this, agent);
    await this.refresh(agent);
    tenure.started = true;
    void agent.exited.then(({ stderr }) => (this.#tenure === tenure ? this.#survive(stderr) : undefined));
    return agent;
  }

  async #tellOfFallback(session: Remote<typeof sessionService>): Promise<void> {
    const { model, modelFallback } = await session.describe();
    if (model && modelFallback) this.set({ problem: { kind: 'model-replaced', details: modelFallback } });
  }

  async #survive(details: string): Promise<void> {
    const interrupted = this.#state.running;
    // Nothing may be sent until it is known what arrived.
    this.set({ activity: { kind: 'stopping' } });
    await this.reconcileOutbox();
    void this.releaseAgent();
    this.set({ problem: { kind: 'agent-ended', details, interrupted } });
  }

  async #halt(agent: AgentProcess): Promise<boolean> {
    const halt = async (): Promise<unknown> => {
      await agent.request({ type: 'clear_queue' });
      return Promise.all([agent.request({ type: 'abort' }), agent.request({ type: 'abort_bash' })]);
    };
    try {
      await halt();
      // A message that was on its way may have begun a run since.
      await this.outbox.settled();
      await halt();
      return true;
    } catch {
      return false;
    }
  }

  async #prompt({ message, delivery }: OutboxItem, wanted: () => boolean) {
    const prompt: Prompt = { message: message.text };
    for (const hooks of this.#world.hooks) await hooks.beforePrompt?.(this, prompt, message);
    if (!wanted()) return 'withdrawn' as const;
    const agent = await this.agent();
    if (!wanted() || this.#state.activity.kind === 'stopping') return 'withdrawn' as const;
    const { disposition } = await agent.request({ type: 'prompt', ...prompt, streamingBehavior: delivery });
    // An extension's command may have changed the model or the file without a word.
    if (disposition === 'handled') await this.refresh(agent);
    return disposition;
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

import fs from 'node:fs';
import type { AgentExit, AgentProcess } from '../../rpc-bridge/agent-process';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { sessionService } from '../../rpc-bridge/protocol/session-service';
import type { Chat, ChatWorld } from './chat';
import type { Launch } from './chat-hooks';

interface Listeners {
  event: (event: PiEvent, agent: AgentProcess) => void;
  failedToStart: (error: unknown) => void;
  died: (exit: AgentExit) => void;
}

/** One agent's time with a chat. */
interface Tenure {
  ready: Promise<AgentProcess>;
  agent?: AgentProcess;
  started?: true;
}

/** Starts a chat's agents and lets them go, one after another. Only the present one is listened to. */
export class ChatAgent {
  readonly #chat: Chat;
  readonly #world: ChatWorld;
  readonly #on: Listeners;
  #tenure: Tenure | null = null;
  /** No two children may own one file, so the next waits for the last. */
  #lastGone: Promise<void> = Promise.resolve();

  constructor(chat: Chat, world: ChatWorld, on: Listeners) {
    this.#chat = chat;
    this.#world = world;
    this.#on = on;
  }

  get isWanted(): boolean {
    return this.#tenure !== null;
  }

  /** The child, whether or not it has finished starting. */
  get process(): AgentProcess | undefined {
    return this.#tenure?.agent;
  }

  get ready(): AgentProcess | undefined {
    return this.#tenure?.started && this.#tenure.agent;
  }

  ensure(): Promise<AgentProcess> {
    if (this.#tenure) return this.#tenure.ready;
    const tenure: Tenure = { ready: this.#lastGone.then(() => this.#start(tenure)) };
    this.#tenure = tenure;
    tenure.ready.catch((error: unknown) => this.#tenure === tenure && this.#on.failedToStart(error));
    return tenure.ready;
  }

  /** Resolves once no child of this chat is left. */
  release(): Promise<void> {
    const agent = this.process;
    this.#tenure = null;
    if (agent) this.#lastGone = agent.stop();
    return this.#lastGone;
  }

  async refresh(agent: AgentProcess): Promise<void> {
    const session = await sessionOf(agent).describe();
    if (this.process !== agent) return;
    const chat = this.#chat;
    const { cwd, model, thinkingLevel } = session;
    const before = chat.state.file;
    const file = chat.state.temporary ? before : session.file;
    if (file !== before) {
      chat.set({ recent: [], tools: {}, blank: chat.state.blank && !(file && fs.existsSync(file)) });
    }
    chat.set({
      file,
      cwd,
      model: model && { provider: model.provider, id: model.id },
      thinkingLevel,
      revision: chat.state.revision + 1,
    });
    if (before && file !== before && session.forkedFrom.includes(before))
      for (const hooks of this.#world.hooks) hooks.onCopy?.(chat, before);
  }

  async #start(tenure: Tenure): Promise<AgentProcess> {
    const chat = this.#chat;
    const { file, cwd } = chat.state;
    const launch: Launch = { cwd, args: file && fs.existsSync(file) ? ['--session', file] : [] };
    for (const hooks of this.#world.hooks) await hooks.beforeStart?.(chat, launch);
    if (this.#tenure !== tenure) throw new Error('The start was called off');

    const agent = (tenure.agent = this.#world.takeAgent());
    agent.onEvent((event) => this.#tenure === tenure && this.#on.event(event, agent));
    for (const hooks of this.#world.hooks) hooks.onAgent?.(chat, agent);
    await agent.start(launch);

    sessionOf(agent).on('replaced', () => void this.refresh(agent).then(() => this.#tellOfFallback(agent)));
    // It fails only once the agent has ended.
    sessionOf(agent).on('modelChanged', () => void this.refresh(agent).catch(() => {}));
    if (chat.hasAgentProblem) chat.set({ problem: null });
    await this.#tellOfFallback(agent);
    for (const hooks of this.#world.hooks) await hooks.afterStart?.(chat, agent);
    await this.refresh(agent);
    tenure.started = true;
    void agent.exited.then((exit) => this.#tenure === tenure && this.#on.died(exit));
    return agent;
  }

  async #tellOfFallback(agent: AgentProcess): Promise<void> {
    const { model, modelFallback } = await sessionOf(agent).describe();
    if (model && modelFallback)
      this.#chat.set({ problem: { kind: 'model-replaced', details: modelFallback } });
  }
}

function sessionOf(agent: AgentProcess): Remote<typeof sessionService> {
  return agent.side.use<typeof sessionService>('session');
}

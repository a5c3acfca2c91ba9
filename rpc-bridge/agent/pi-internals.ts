// Every use of Pi that its documentation does not promise. Each has a test in pi-internals.test.ts,
// which fails when a new Pi breaks it.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AgentSession, AgentSessionRuntime, ExtensionUIContext } from '@earendil-works/pi-coding-agent';
import type { Verdict } from '../protocol/gate';
import type { AgentHost, ExtensionBindings, Pi } from './host';

/** The bundle is not in Pi's `exports`, but starts in two thirds of the time of what is. */
export async function importPi(piDir: string): Promise<Pi> {
  // What Pi's own entries set before they call `main`.
  process.env.PI_CODING_AGENT = 'true';
  process.env.AI_AGENT = 'pi';
  process.emitWarning = () => {};
  const bundle = pathToFileURL(join(piDir, 'dist/bundle/index.js')).href;
  return (await import(/* @vite-ignore */ bundle)) as Pi;
}

/** With no model to choose, Pi gives the session a placeholder. */
export function realModelOf({ model }: AgentSession): NonNullable<AgentSession['model']> | null {
  return !model || (model.provider === 'unknown' && model.id === 'unknown') ? null : model;
}

type Hooks = Pick<AgentHost, 'runtime' | 'onBind' | 'onReplaced'>;

/** Call before Pi's `main`. `bound` resolves when the first session's extensions have all started. */
export function hookInto(pi: Pi): { hooks: Hooks; bound: Promise<void> } {
  const { onBind, bound } = watchBinding(pi);
  return { hooks: { ...captureRuntime(pi), onBind }, bound };
}

/** `main` keeps its runtime to itself, but RPC mode calls this method on it first of all. */
function captureRuntime(pi: Pi): Omit<Hooks, 'onBind'> {
  const captured: { runtime?: AgentSessionRuntime } = {};
  const listeners: (() => void)[] = [];
  const { prototype } = pi.AgentSessionRuntime;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { setRebindSession } = prototype;
  prototype.setRebindSession = function (rebind) {
    captured.runtime = this;
    setRebindSession.call(this, async (session) => {
      await rebind?.(session);
      for (const listener of listeners) listener();
    });
  };
  return {
    runtime() {
      if (!captured.runtime) throw new Error('Pi has not started');
      return captured.runtime;
    },
    onReplaced: (listener) => void listeners.push(listener),
  };
}

/**
 * RPC mode reads stdin only after its first binding, so a question asked in `session_start` could
 * never be answered. That binding therefore returns to RPC mode as soon as a dialog opens.
 */
function watchBinding(pi: Pi): Pick<Hooks, 'onBind'> & { bound: Promise<void> } {
  const listeners: ((bindings: ExtensionBindings) => void)[] = [];
  const bound = Promise.withResolvers<void>();
  let isFirst = true;
  const { prototype } = pi.AgentSession;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { bindExtensions } = prototype;
  prototype.bindExtensions = function (bindings) {
    // An extension may run sessions of its own, which are not the chat.
    if (bindings.mode !== 'rpc') return bindExtensions.call(this, bindings);
    for (const listener of listeners) listener(bindings);
    if (!isFirst || !bindings.uiContext) return bindExtensions.call(this, bindings);
    isFirst = false;
    const asked = firstDialog(bindings.uiContext);
    bound.resolve(bindExtensions.call(this, bindings));
    return Promise.race([bound.promise, asked]);
  };
  return { onBind: (listener) => void listeners.push(listener), bound: bound.promise };
}

function firstDialog(ui: ExtensionUIContext): Promise<void> {
  return new Promise((resolve) => {
    for (const method of ['select', 'confirm', 'input', 'editor'] as const) {
      const open = ui[method].bind(ui) as (...args: unknown[]) => unknown;
      Object.assign(ui, {
        [method]: (...args: unknown[]) => {
          resolve();
          return open(...args);
        },
      });
    }
  });
}

export interface PendingTool {
  session: AgentSession;
  name: string;
  input: Record<string, unknown>;
  /** Aborted once nobody waits for the call any longer. */
  signal: AbortSignal;
}

type BeforeToolCall = NonNullable<AgentSession['agent']['beforeToolCall']>;
type Tool = AgentSession['agent']['state']['tools'][number];

interface ToolCallStep {
  _beforeToolCall?: (
    this: AgentSession,
    context: Parameters<BeforeToolCall>[0],
    parentCallId?: string,
  ) => ReturnType<BeforeToolCall>;
}

/**
 * Has `check` pass every tool call of every session in this process, nested calls included, after
 * all `tool_call` handlers. It throws if Pi has no such step, so that no agent starts unguarded.
 */
export function guardTools(pi: Pi, check: (tool: PendingTool) => Promise<Verdict>): void {
  const prototype = pi.AgentSession.prototype as unknown as ToolCallStep;
  const { _beforeToolCall: runHandlers } = prototype;
  if (!runHandlers) throw new Error('This version of Pi cannot ask for approval');
  const { watch, endOf } = watchToolRuns();
  prototype._beforeToolCall = async function (context, parentCallId) {
    const result = await runHandlers.call(this, context, parentCallId);
    if (result?.block) return result;
    const { name } = context.toolCall;
    const signal = AbortSignal.any(
      [this.agent.signal, endOf(parentCallId)].filter((each) => each !== undefined),
    );
    const verdict = await check({ session: this, name, input: context.args as PendingTool['input'], signal });
    if (!verdict.allowed) return { block: true, reason: verdict.reason };
    const tool = context.context.tools?.find((each) => each.name === name);
    if (tool) watch(tool);
    return result;
  };
}

/**
 * Pi announces a tool before its approval, and runs none of a batch until all are decided. So each
 * tool is made to send an empty update at the moment when it really begins.
 */
function watchToolRuns(): {
  watch: (tool: Tool) => void;
  endOf: (callId?: string) => AbortSignal | undefined;
} {
  const watched = new WeakSet<Tool>();
  const running = new Map<string | undefined, AbortController>();
  function watch(tool: Tool): void {
    if (watched.has(tool)) return;
    watched.add(tool);
    const execute = tool.execute.bind(tool);
    tool.execute = async (callId, input, signal, onUpdate, ...rest) => {
      const run = new AbortController();
      running.set(callId, run);
      onUpdate?.({ content: [], details: undefined });
      try {
        return await execute(callId, input, signal, onUpdate, ...rest);
      } finally {
        running.delete(callId);
        run.abort();
      }
    };
  }
  return { watch, endOf: (callId) => running.get(callId)?.signal };
}

interface PromptPreparer {
  _preparePrompt(text: string, options: unknown): Promise<{ text: string } | undefined>;
}

/**
 * Pi takes all that follows a template's or skill's name as its arguments, and a template splits those
 * at spaces or drops them. What stands from `marker` on is therefore put back after the expansion.
 */
export function keepTailOutOfExpansion(pi: Pi, marker: string): void {
  const prototype = pi.AgentSession.prototype as unknown as PromptPreparer;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const prepare = prototype._preparePrompt;
  prototype._preparePrompt = async function (text, options) {
    const start = text.startsWith('/') ? text.indexOf(marker) : -1;
    if (start < 0) return prepare.call(this, text, options);
    const prepared = await prepare.call(this, text.slice(0, start), options);
    return prepared && { ...prepared, text: prepared.text + text.slice(start) };
  };
}

// Every use of Pi that its documentation does not promise. Each has a test, in pi-internals.test.ts or
// extensions.test.ts, which fails when a new Pi breaks it.
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type {
  AgentSession,
  AgentSessionRuntime,
  DefaultResourceLoader,
  LoadExtensionsResult,
  PackageManager,
  ExtensionUIContext,
  PromptOptions,
  ModelRuntime,
  SettingsManager,
} from '@earendil-works/pi-coding-agent';
import type { Verdict } from '../protocol/gate';
import { messageOf } from '../protocol/peer';
import { LONGEST_SIDE } from '../protocol/media-service';
import type { Withdrawal } from '../protocol/queue-service';
import type { AgentHost, ExtensionBindings, Pi, PiModel } from './host';

/** The bundle is not in Pi's `exports`, but starts in two thirds of the time of what is. */
export async function importPi(piDir: string): Promise<Pi> {
  // What Pi's own entries set before they call `main`.
  process.env.PI_CODING_AGENT = 'true';
  process.env.AI_AGENT = 'pi';
  process.emitWarning = () => {};
  // Set for a terminal Pi, it would give this one the docs and themes of another version.
  delete process.env.PI_PACKAGE_DIR;
  const bundle = pathToFileURL(join(piDir, 'dist/bundle/index.js')).href;
  const pi = (await import(/* @vite-ignore */ bundle)) as Pi;
  skipCatalogueFetch(pi);
  return pi;
}

type Provider = ReturnType<ModelRuntime['getProviders']>[number];

/**
 * At each start Pi would ask pi.dev for the models of every provider that is set up, and so tell it which
 * those are. PI_OFFLINE would also stop package installs, and lists that come from the user's own servers.
 */
function skipCatalogueFetch(pi: Pi): void {
  const create = pi.ModelRuntime.create.bind(pi.ModelRuntime);
  pi.ModelRuntime.create = async (options) => {
    const runtime = await create({ ...options, allowModelNetwork: false });
    const { defaultBuiltins } = runtime as unknown as { defaultBuiltins: Map<string, Provider> };
    for (const provider of defaultBuiltins.values()) {
      const refresh = provider.refreshModels?.bind(provider);
      // Radius has no list but the one that its own gateway gives.
      if (refresh && provider.id !== 'radius')
        provider.refreshModels = (context) => refresh({ ...context, allowNetwork: false });
    }
    return runtime;
  };
}

/** With no model to choose, Pi gives the session a placeholder. */
export function realModelOf({ model }: AgentSession): PiModel | null {
  return !model || (model.provider === 'unknown' && model.id === 'unknown') ? null : model;
}

/** Pi tells a model's levels only through a session, but that method looks at nothing but the model. */
export function thinkingLevelsOf(
  pi: Pi,
  model: PiModel,
): ReturnType<AgentSession['getAvailableThinkingLevels']> {
  return pi.AgentSession.prototype.getAvailableThinkingLevels.call({ model });
}

/** Pi's preferred models show only in what a new session picks, so one is made that sees just these. */
export async function modelPiWouldChoose(
  pi: Pi,
  runtime: ModelRuntime,
  models: readonly PiModel[],
  settingsManager: SettingsManager,
): Promise<PiModel | null> {
  if (models.length < 2) return models[0] ?? null;
  const agentDir = pi.getAgentDir();
  const { session } = await pi.createAgentSession({
    modelRuntime: Object.create(runtime, { getAvailableSnapshot: { value: () => models } }) as ModelRuntime,
    settingsManager,
    sessionManager: pi.SessionManager.inMemory(),
    // Never loaded, so no extension runs.
    resourceLoader: new pi.DefaultResourceLoader({ cwd: agentDir, agentDir, settingsManager }),
    noTools: 'all',
  });
  session.dispose();
  return realModelOf(session);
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

export type AroundTool = <Result>(tool: PendingTool, run: () => Promise<Result>) => Promise<Result>;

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
 * An approved call then runs inside `around`.
 */
export function guardTools(pi: Pi, check: (tool: PendingTool) => Promise<Verdict>, around: AroundTool): void {
  const prototype = pi.AgentSession.prototype as unknown as ToolCallStep;
  const { _beforeToolCall: runHandlers } = prototype;
  if (!runHandlers) throw new Error('This version of Pi cannot ask for approval');
  const { watch, endOf } = watchToolRuns(around);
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
    if (tool) watch(tool, this);
    return result;
  };
}

/**
 * Pi announces a tool before its approval, and runs none of a batch until all are decided. So each
 * tool is made to send an empty update at the moment when it really begins.
 */
function watchToolRuns(around: AroundTool): {
  watch: (tool: Tool, session: AgentSession) => void;
  endOf: (callId?: string) => AbortSignal | undefined;
} {
  const watched = new WeakMap<Tool, AgentSession>();
  const running = new Map<string | undefined, AbortController>();
  function watch(tool: Tool, caller: AgentSession): void {
    const isWatched = watched.has(tool);
    watched.set(tool, caller);
    if (isWatched) return;
    const execute = tool.execute.bind(tool);
    tool.execute = async (callId, input, signal, onUpdate, ...rest) => {
      const run = new AbortController();
      running.set(callId, run);
      onUpdate?.({ content: [], details: undefined });
      try {
        const session = watched.get(tool) ?? caller;
        return await around(
          { session, name: tool.name, input: input as PendingTool['input'], signal: signal ?? run.signal },
          () => execute(callId, input, signal, onUpdate, ...rest),
        );
      } finally {
        running.delete(callId);
        run.abort();
      }
    };
  }
  return { watch, endOf: (callId) => running.get(callId)?.signal };
}

interface ToolLoader {
  _applyToolLoadout: (this: AgentSession, names: string[]) => unknown;
}

/** Has `limit` pass every set of active tools, whether Pi, an extension or the session file asked for it. */
export function limitActiveTools(pi: Pi, limit: (session: AgentSession, names: string[]) => string[]): void {
  const prototype = pi.AgentSession.prototype as unknown as ToolLoader;
  const { _applyToolLoadout: apply } = prototype;
  prototype._applyToolLoadout = function (names) {
    return apply.call(this, limit(this, names));
  };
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

type LoadOptions = Parameters<DefaultResourceLoader['reload']>[0];

interface ResourceLoad {
  loader: DefaultResourceLoader;
  cwd: string;
  settings: SettingsManager;
  options: LoadOptions;
  load: (options?: LoadOptions) => Promise<void>;
}

/** What a resource loader keeps to itself. */
interface LoaderInside {
  cwd: string;
  settingsManager: SettingsManager;
  builtinExtensions: Map<string, unknown>;
  noExtensions: boolean;
  packageManager: PackageManager;
  loadCurrentExtensionSet: (this: LoaderInside, options: unknown) => Promise<LoadExtensionsResult>;
  loadExtensionPaths: (
    this: LoaderInside,
    paths: string[],
    runtime?: LoadExtensionsResult['runtime'],
  ) => Promise<LoadExtensionsResult>;
}

/** Surrounds each load of the chat's extensions, skills and prompts: at the start, for a new session, at a reload. */
export function aroundResourceLoad(pi: Pi, around: (load: ResourceLoad) => Promise<void>): void {
  const { prototype } = pi.DefaultResourceLoader;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { reload } = prototype;
  prototype.reload = function (options) {
    const { cwd, settingsManager: settings, builtinExtensions } = this as unknown as LoaderInside;
    const load = (changed = options): Promise<void> => reload.call(this, changed);
    // A loader that an extension made for a session of its own has none of Pi's built-in extensions.
    return builtinExtensions.size > 0 ? around({ loader: this, cwd, settings, options, load }) : load();
  };
}

/** Tells of the extensions that Pi is about to load. */
export function onExtensionsFound(pi: Pi, hear: (paths: string[]) => void): void {
  const { prototype } = pi.DefaultPackageManager;
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { resolve } = prototype;
  prototype.resolve = async function (onMissing) {
    const resolved = await resolve.call(this, onMissing);
    // Pi's loader passes nothing. Settings does, and loads none.
    if (!onMissing) hear(resolved.extensions.filter(({ enabled }) => enabled).map(({ path }) => path));
    return resolved;
  };
}

/** Pi overlooks the filters of a package that is a single file, and would run it though it is off. */
export function obeyPackageSwitches(pi: Pi): void {
  const prototype = pi.DefaultPackageManager.prototype as unknown as {
    resolveLocalExtensionSource: (
      source: unknown,
      found: unknown,
      filter?: { extensions?: string[] },
      ...rest: unknown[]
    ) => void;
  };
  const { resolveLocalExtensionSource: resolve } = prototype;
  prototype.resolveLocalExtensionSource = function (source, found, filter, ...rest) {
    const { extensions } = found as { extensions: Map<string, { enabled: boolean }> };
    const before = extensions.size;
    resolve.call(this, source, found, filter, ...rest);
    if (filter?.extensions?.length !== 0) return;
    for (const added of [...extensions.values()].slice(before)) added.enabled = false;
  };
}

/** Loads extensions one by one through `limit`, so that one which never finishes counts as failed. */
export function loadExtensionsApart(pi: Pi, limit: <Result>(load: Promise<Result>) => Promise<Result>): void {
  const prototype = pi.DefaultResourceLoader.prototype as unknown as LoaderInside;
  const { loadExtensionPaths, loadCurrentExtensionSet } = prototype;
  prototype.loadExtensionPaths = async function (paths, runtime) {
    const all = await loadExtensionPaths.call(this, [], runtime);
    for (const path of paths) {
      try {
        const one = await limit(loadExtensionPaths.call(this, [path], all.runtime));
        all.extensions.push(...one.extensions);
        all.errors.push(...one.errors);
      } catch (error) {
        all.errors.push({ path, error: messageOf(error) });
      }
    }
    return all;
  };
  // The pass before folder trust goes round that method, so Pi is left only our inline extensions to load in it.
  prototype.loadCurrentExtensionSet = async function (options) {
    if (this.noExtensions) return loadCurrentExtensionSet.call(this, options);
    const resolved = await this.packageManager.resolve();
    const withoutFiles = Object.create(this, { noExtensions: { value: true } }) as LoaderInside;
    const rest = await loadCurrentExtensionSet.call(withoutFiles, options);
    const paths = resolved.extensions.flatMap(({ path, enabled }) =>
      enabled && isAbsolute(path) ? [path] : [],
    );
    const { extensions, errors } = await this.loadExtensionPaths(paths, rest.runtime);
    return { ...rest, extensions: [...extensions, ...rest.extensions], errors: [...errors, ...rest.errors] };
  };
}

/**
 * `main` exits when this list holds an error. A fault in one of the user's extensions becomes a warning;
 * one in ours stays fatal, since the chat must not run without its approvals.
 */
export function surviveLoadErrors(pi: Pi): void {
  const { prototype } = pi.AgentSessionRuntime;
  const stock = Object.create(null, Object.getOwnPropertyDescriptors(prototype)) as AgentSessionRuntime;
  Object.defineProperty(prototype, 'diagnostics', {
    get(this: AgentSessionRuntime) {
      return Reflect.get(stock, 'diagnostics', this).map((diagnostic) =>
        /^(Failed to load extension|Extension) "(?!<inline:)/.test(diagnostic.message)
          ? { ...diagnostic, type: 'warning' }
          : diagnostic,
      );
    },
  });
}

type Images = NonNullable<PromptOptions['images']>;

interface PictureChecker {
  _normalizePromptImages(this: AgentSession, images?: Images): Promise<{ images: Images; hints: string[] }>;
}

/**
 * Pi decodes every picture of a prompt just to learn its size, which holds a message of twenty photos
 * for seconds. Those that main sends are fitted already, unless the model asks for smaller ones.
 */
export function trustPreparedPictures(pi: Pi): void {
  const fromMain = new WeakSet<object>();
  const prototype = pi.AgentSession.prototype;
  const checker = prototype as unknown as PictureChecker;
  // oxlint-disable-next-line typescript/unbound-method -- called with their `this` below
  const [prompt, normalize] = [prototype.prompt, checker._normalizePromptImages];
  prototype.prompt = function (text, options) {
    if (options?.source === 'rpc') for (const image of options.images ?? []) fromMain.add(image);
    return prompt.call(this, text, options);
  };
  checker._normalizePromptImages = function (images) {
    const {
      maxWidth = Infinity,
      maxHeight = Infinity,
      maxBytes = Infinity,
    } = this.model?.inputLimits?.images?.resize ?? {};
    const fit =
      Math.min(maxWidth, maxHeight) >= LONGEST_SIDE &&
      images?.every((image) => fromMain.has(image) && image.data.length < maxBytes);
    return images && fit ? Promise.resolve({ images, hints: [] }) : normalize.call(this, images);
  };
}

interface QueuesInside {
  agent: Record<'steeringQueue' | 'followUpQueue', { messages: { role: string; content?: unknown }[] }>;
  _steeringMessages: string[];
  _followUpMessages: string[];
  _emitQueueUpdate(): void;
}

/** The session's list of texts lags behind the agent's queue, which alone says what can still be held back. */
export function withdrawQueued(session: AgentSession, { delivery, text, twinsBehind }: Withdrawal): boolean {
  const inside = session as unknown as QueuesInside;
  const [{ messages }, texts] =
    delivery === 'steer'
      ? [inside.agent.steeringQueue, inside._steeringMessages]
      : [inside.agent.followUpQueue, inside._followUpMessages];
  function takeFrom<Item>(list: Item[], matches: (item: Item) => boolean): boolean {
    const index = list.flatMap((item, at) => (matches(item) ? [at] : [])).at(-1 - twinsBehind);
    return index !== undefined && list.splice(index, 1).length > 0;
  }
  const isIt = ({ role, content }: (typeof messages)[number]): boolean =>
    role === 'user' && (content as { text?: string }[])[0]?.text === text;
  if (!takeFrom(messages, isIt)) return false;
  takeFrom(texts, (other) => other === text);
  inside._emitQueueUpdate();
  return true;
}

interface SessionManagerInside {
  sessionFile?: string;
  _persist: (this: SessionManagerInside, entry: unknown) => void;
  _loadEntries(entries: unknown[]): void;
}

/** Hears of each failure to write the chat's own file, and of its size before, if it existed. */
export function onWriteFailure(
  host: AgentHost,
  listener: (error: unknown, file: string, sizeBefore: number | undefined) => void,
): void {
  const prototype = host.pi.SessionManager.prototype as unknown as SessionManagerInside;
  const { _persist: persist } = prototype;
  let isBound = false;
  host.onBind(() => (isBound = true));
  prototype._persist = function (entry) {
    const { sessionFile: file } = this;
    const size = file && existsSync(file) ? statSync(file).size : undefined;
    try {
      persist.call(this, entry);
    } catch (error) {
      if (file && isBound && Object.is(this, host.runtime().session.sessionManager))
        listener(error, file, size);
      throw error;
    }
  };
}

/** Gives a session that lives in memory the header and entries of an earlier one. */
export function restoreEntries(session: AgentSession, records: unknown[]): void {
  (session.sessionManager as unknown as SessionManagerInside)._loadEntries(records);
  session.refreshContext();
}

interface ModelRequest {
  runtime: ModelRuntime;
  model: PiModel;
  signal: AbortSignal | undefined;
}

interface RequestStep {
  prepareRequest?: (
    this: ModelRuntime,
    model: PiModel,
    options?: { signal?: AbortSignal },
  ) => Promise<{ provider: object }>;
}

type Priced = Promise<{ usage?: { cost?: { total?: number } } }>;
const SENDERS = new Set<PropertyKey>(['stream', 'streamSimple', 'generateImages', 'classify']);

/**
 * Has `admit` pass every request to a model in this process, which no event of Pi's covers. If it
 * answers with a listener, that is told what the request cost.
 */
export function meterRequests(
  pi: Pi,
  admit: (request: ModelRequest) => Promise<((dollars: number) => void) | undefined>,
): void {
  const prototype = pi.ModelRuntime.prototype as unknown as RequestStep;
  const { prepareRequest: prepare } = prototype;
  if (!prepare) throw new Error('This version of Pi cannot keep to a spending limit');
  prototype.prepareRequest = async function (model, options) {
    const charge = await admit({ runtime: this, model, signal: options?.signal });
    const prepared = await prepare.call(this, model, options);
    if (!charge) return prepared;
    const provider = new Proxy(prepared.provider, {
      get(target, name) {
        const member: unknown = Reflect.get(target, name);
        if (!SENDERS.has(name) || typeof member !== 'function') return member;
        return (...args: unknown[]) => {
          const sent = member.apply(target, args) as Priced | { result: () => Priced };
          ('result' in sent ? sent.result() : sent)
            .then(({ usage }) => charge(usage?.cost?.total ?? 0))
            .catch(() => {});
          return sent;
        };
      },
    });
    return { ...prepared, provider };
  };
}

interface Emitter {
  _emit: (this: Emitter, event: { type: string; delta?: string }) => void;
}

/**
 * Pi queues an event for every piece that a typed command prints, however far behind its reader is. So the
 * pieces of one interval leave as one, cut to what main would keep of them.
 */
export function thinShellOutput(pi: Pi, limits: { intervalMs: number; chars: number }): void {
  const prototype = pi.AgentSession.prototype as unknown as Emitter;
  const { _emit: emit } = prototype;
  let held: { delta: string; send: () => void } | undefined;
  function release(): void {
    held?.send();
    held = undefined;
  }
  prototype._emit = function (event) {
    if (event.type !== 'bash_execution_update') return emit.call(this, event);
    if (!held) setTimeout(release, limits.intervalMs);
    const delta = `${held?.delta ?? ''}${event.delta}`.slice(-limits.chars);
    held = { delta, send: () => emit.call(this, { ...event, delta }) };
  };
  // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
  const { executeBash } = pi.AgentSession.prototype;
  pi.AgentSession.prototype.executeBash = function (...args) {
    return executeBash.apply(this, args).finally(release);
  };
}

import type { AgentSessionRuntime, ExtensionUIContext } from '@earendil-works/pi-coding-agent';
import type { AgentHost, ExtensionBindings, Pi } from '../host';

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

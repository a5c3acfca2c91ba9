import type { Pi } from '../host';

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

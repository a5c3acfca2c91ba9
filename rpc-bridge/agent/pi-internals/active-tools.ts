import type { AgentSession } from '@earendil-works/pi-coding-agent';
import type { Pi } from '../host';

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

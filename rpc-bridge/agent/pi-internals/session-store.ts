import { existsSync, statSync } from 'node:fs';
import type { AgentSession } from '@earendil-works/pi-coding-agent';
import type { AgentHost } from '../host';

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

import { existsSync, statSync } from 'node:fs';
import type { AgentSession, SessionManager } from '@earendil-works/pi-coding-agent';
import type { AgentHost, Pi } from '../host';

interface SessionManagerInside {
  sessionFile?: string;
  _persist: (this: SessionManagerInside, entry: unknown) => void;
  _loadEntries(entries: unknown[]): void;
  _hasConversation: (this: SessionManager) => boolean;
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

/** Pi makes a session's file at its first message. This has a command that the user ran count as one. */
export function saveFromFirstCommand(pi: Pi): void {
  const prototype = pi.SessionManager.prototype as unknown as SessionManagerInside;
  const { _hasConversation: hasConversation } = prototype;
  prototype._hasConversation = function () {
    return (
      hasConversation.call(this) ||
      this.getEntries().some((entry) => entry.type === 'message' && entry.message.role === 'bashExecution')
    );
  };
}

/** Gives a session that lives in memory the header and entries of an earlier one. */
export function restoreEntries(session: AgentSession, records: unknown[]): void {
  (session.sessionManager as unknown as SessionManagerInside)._loadEntries(records);
  session.refreshContext();
}

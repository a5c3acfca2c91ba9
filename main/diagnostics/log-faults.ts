import { app, type WebContents } from 'electron';
import { failureKind } from '../../rpc-bridge/protocol/failure';
import type { Chats } from '../chats/chats';
import { log } from '../shell/log';

const ERROR_KIND = /^(?:Uncaught (?:\(in promise\) )?)?([A-Z][A-Za-z]{0,30}Error)\b/;
const OWN_SCRIPT = /^app:\/\/pinyon\/assets\/([\w.-]+)$/;

export function logAppFaults(page: WebContents): void {
  process.on('unhandledRejection', log.error);
  process.on('uncaughtExceptionMonitor', log.error);
  app.on('render-process-gone', (_, __, { reason, exitCode }) =>
    log.warn(`A page ended: ${reason} (${exitCode})`),
  );
  app.on('child-process-gone', (_, { type, name = type, reason, exitCode }) => {
    if (reason !== 'clean-exit') log.warn(`${name} ended: ${reason} (${exitCode})`);
  });
  page.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    const script = OWN_SCRIPT.exec(sourceId)?.[1];
    if (level === 'error' && script)
      log.warn(`In the page: ${ERROR_KIND.exec(message)?.[1] ?? 'Error'} at ${script}:${lineNumber}`);
  });
}

/** A temporary chat leaves no trace, not even of its failures. */
export function logChatFaults(chats: Chats): void {
  chats.use({
    onEvent({ state }, event) {
      if (state.temporary) return;
      if (event.type === 'extension_error') log.warn('An extension failed');
      const reply = event.type === 'message_end' && event.message.role === 'assistant' && event.message;
      if (reply && reply.stopReason === 'error')
        log.warn(`A request to a model failed: ${failureKind(reply.errorMessage ?? '')}`);
    },
  });
}

import type { ClientRequest } from 'electron';
import type { AppUpdater } from 'electron-updater';

interface Requester {
  httpExecutor: { createRequest: (...parts: unknown[]) => ClientRequest };
}

/**
 * The library answers every check with the one that is under way, and has no way to call that off. Answers with
 * a function that fails its requests. Closing the session's connections would spare those that are in use.
 */
export function wayToHangUp(updater: AppUpdater): (reason: Error) => void {
  const { httpExecutor: executor } = updater as unknown as Requester;
  const create = executor.createRequest.bind(executor);
  const open = new Set<ClientRequest>();
  executor.createRequest = (...parts) => {
    const request = create(...parts);
    open.add(request);
    request.on('response', (response) => response.on('end', () => open.delete(request)));
    request.on('error', () => open.delete(request)).on('abort', () => open.delete(request));
    return request;
  };
  return (reason) => {
    for (const request of open) {
      // The library does not hear an abort.
      request.emit('error', reason);
      request.abort();
    }
  };
}

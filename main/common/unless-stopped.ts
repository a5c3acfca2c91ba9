/** Stops waiting at once, for work that cannot itself be interrupted and leaves no trace. */
export function unlessStopped<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const stop = (): void => reject(signal.reason);
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  return promise;
}

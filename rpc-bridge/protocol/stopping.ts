/** Waits for work, and calls `onStop` if the signal is raised before it ends, or was already. */
export function heedingStop<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
  onStop: () => void,
): Promise<Result> {
  if (signal?.aborted) onStop();
  signal?.addEventListener('abort', onStop);
  return work.finally(() => signal?.removeEventListener('abort', onStop));
}

/** Stops waiting at once, for work that cannot itself be interrupted. */
export function unlessStopped<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  heedingStop(work, signal, () => reject(signal?.reason)).then(resolve, reject);
  return promise;
}

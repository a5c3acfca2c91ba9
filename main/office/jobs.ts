/** The work that main does for one agent's tools, each piece of which can be stopped. */
export class Jobs {
  #running = new Map<string, AbortController>();

  async run<Result>(id: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const job = new AbortController();
    this.#running.set(id, job);
    try {
      return await work(job.signal);
    } finally {
      this.#running.delete(id);
    }
  }

  cancel(id: string): void {
    this.#running.get(id)?.abort();
  }

  cancelAll(): void {
    for (const job of this.#running.values()) job.abort();
  }
}

/** Stops waiting at once, for work that cannot itself be interrupted and leaves no trace. */
export function unlessStopped<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const stop = (): void => reject(signal.reason);
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  return promise;
}

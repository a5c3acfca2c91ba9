const IDLE_MS = 10_000;

type Answer<Output> = { output: Output } | undefined;

/**
 * Runs jobs one at a time in a worker that starts on first use and ends when idle. A job that overruns
 * ends the worker, so hostile input cannot spin for ever. A failed or withdrawn job gives `undefined`.
 */
export function workerQueue<Input, Output>(
  start: () => Worker,
  limitMs: number,
): (input: Input, signal: AbortSignal) => Promise<Output | undefined> {
  let worker: Worker | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;
  let queue: Promise<Output | undefined> = Promise.resolve(undefined);

  function end(): void {
    worker?.terminate();
    worker = undefined;
  }

  async function run(input: Input): Promise<Output | undefined> {
    clearTimeout(idle);
    const { promise, resolve } = Promise.withResolvers<Answer<Output>>();
    const giveUp = (): void => {
      end();
      resolve(undefined);
    };
    const overrun = setTimeout(giveUp, limitMs);
    worker ??= start();
    worker.onmessage = ({ data }: MessageEvent<Answer<Output>>) => resolve(data);
    worker.onerror = giveUp;
    worker.postMessage(input);
    const answer = await promise;
    clearTimeout(overrun);
    idle = setTimeout(end, IDLE_MS);
    return answer?.output;
  }

  return (input, signal) => (queue = queue.then(() => (signal.aborted ? undefined : run(input))));
}

/** The worker's side of the queue. */
export function answerJobs<Input, Output>(job: (input: Input) => Promise<Output>): void {
  self.onmessage = ({ data }: MessageEvent<Input>) => {
    job(data).then(
      (output) => self.postMessage({ output }),
      () => self.postMessage(undefined),
    );
  };
}

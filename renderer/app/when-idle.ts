const AFTER_LAUNCH_MS = 400;

/** For code that the first screen does not need but the next click will. */
export function whenIdle(work: () => unknown): void {
  setTimeout(() => requestIdleCallback(() => void work()), AFTER_LAUNCH_MS);
}

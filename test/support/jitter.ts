import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { descendantsOf, signalAll, statOf } from './processes';

const STOPPED = 'T';

/**
 * Holds up one of the app's processes after another, at random, while the test itself runs at full speed.
 * That brings out a missing wait, in a test or in the app. Returns the function that ends it.
 */
export function jitter(appPid: number, longestMs: number): () => Promise<void> {
  const ending = new AbortController();
  async function run() {
    while (!ending.signal.aborted) {
      // A process that a test has stopped on purpose must stay so.
      const family = [{ pid: appPid }, ...descendantsOf(appPid)].filter(
        ({ pid }) => statOf(pid)[0] !== STOPPED,
      );
      const held = family.filter(() => randomInt(4) === 0);
      signalAll(held, 'SIGSTOP');
      await sleep(randomInt(longestMs));
      signalAll(held, 'SIGCONT');
      await sleep(randomInt(longestMs) / 4);
    }
  }
  const running = run();
  return () => {
    ending.abort();
    return running;
  };
}

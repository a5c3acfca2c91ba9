import { setTimeout as sleep } from 'node:timers/promises';
import type { Workload } from '../workload';

/** By then the caches that follow a launch have been written. */
const AFTER_LAUNCH_SECONDS = 6;
/** Long enough to hold V8's own tidying, and to average it out. */
const IDLE_SECONDS = 30;

export const workload: Workload = {
  targets: ['floor', 'pi-web', 'pinyon'],
  async run({ launch, note }) {
    const app = await launch();
    // Every target has a caret in its field.
    await app.click(app.target.composer);
    await sleep(AFTER_LAUNCH_SECONDS * 1000);
    let used = 0;
    for (let second = 0; second < IDLE_SECONDS; second++) {
      const before = app.threadSeconds();
      await sleep(1000);
      // A thread that ends takes its time with it.
      used += Math.max(0, app.threadSeconds() - before);
    }
    note('Idle', (used / IDLE_SECONDS) * 100, '% CPU');
  },
};

import { setTimeout as sleep } from 'node:timers/promises';
import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['floor', 'pi-web', 'pinyon'],
  async run({ launch, note }) {
    const first = await launch();
    note('Launch, first time', first.launchMs, 'ms');
    // Work that an app puts off until after its first screen should be done before the next launch.
    await sleep(2000);
    await first.settle();

    const app = await launch();
    note('Launch, again', app.launchMs, 'ms');
    await sleep(6000);
    await app.settle();
    note('Memory, idle', app.memoryMegabytes(), 'MB');
  },
};

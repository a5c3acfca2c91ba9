import { setTimeout as sleep } from 'node:timers/promises';
import type { Workload } from '../workload';

const IDLE_SECONDS = 4;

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
    await sleep(2000);
    await app.settle();
    const before = app.cpuSeconds();
    await sleep(IDLE_SECONDS * 1000);
    note('Idle', ((app.cpuSeconds() - before) / IDLE_SECONDS) * 100, '% CPU');
    note('Memory, idle', app.memoryMegabytes(), 'MB');
  },
};

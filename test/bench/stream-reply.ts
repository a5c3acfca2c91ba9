import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from './driver';
import type { WorkloadContext } from './workload';

export const REPLY_LENGTH = 60_000;
const DELTA_LENGTH = 4;
const DELTAS_PER_MS = 2;
const END = 'STREAMEND';

/** Streams a reply into a new chat at 2,000 deltas a second, and notes how the window keeps up. */
export async function streamReply(
  app: Driver,
  { model, note }: WorkloadContext,
  name: string,
  reply: string,
): Promise<void> {
  let firstDelta = 0;
  let lastDelta = 0;
  model.queue('READY', async function* () {
    firstDelta = Date.now();
    for (let sent = 0; sent * DELTA_LENGTH < reply.length; sent++) {
      while (sent > (Date.now() - firstDelta) * DELTAS_PER_MS) await sleep(2);
      yield reply.slice(sent * DELTA_LENGTH, (sent + 1) * DELTA_LENGTH);
    }
    lastDelta = Date.now();
    yield END;
  });

  await app.newChat();
  // A first exchange, so that starting the agent is not counted.
  await app.compose('Hello');
  await app.time(() => app.press('Enter'), app.said('READY'));
  await app.settle();
  await app.compose('Write the long report');

  let endPainted = 0;
  const cpuBefore = app.cpuSeconds();
  const { frames, tasks } = await app.record(async () => {
    const [end] = await Promise.all([app.painted({ ...app.said(END), anywhere: true }), app.press('Enter')]);
    endPainted = end.time;
    // The closing render counts towards CPU time and the longest task.
    await sleep(2000);
  });

  const drawn = frames.filter((frame) => frame >= firstDelta && frame <= endPainted).length;
  note(`${name}, frame rate`, (drawn * 1000) / (endPainted - firstDelta), 'fps');
  note(`${name}, work`, app.cpuSeconds() - cpuBefore, 'CPU s');
  note(`${name}, longest task over 50 ms`, Math.max(0, ...tasks), 'ms');
  note(`${name}, behind at the end`, endPainted - lastDelta, 'ms');
}

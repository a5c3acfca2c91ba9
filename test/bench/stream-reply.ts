import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from './driver';
import { lines } from './prose';
import type { WorkloadContext } from './workload';

export const REPLY_LENGTH = 60_000;
const DELTA_LENGTH = 4;
const DELTAS_PER_MS = 2;
const END = 'STREAMEND';

function section(step: number): string {
  return [
    `## Step ${step}`,
    'The **monthly report** reads `orders.csv`, groups the rows by customer and writes a *summary*. '.repeat(
      4,
    ),
    lines(4, (row) => `- Check ${step}.${row}: every total matches the ledger`),
    `\`\`\`ts\n${lines(12, (row) => `const total${row} = rows.filter((row) => row.month === ${step}).length;`)}\n\`\`\``,
    `| Month | Orders | Note |\n|---|---:|---|\n${lines(5, (row) => `| ${row + 1} | ${step * 37 + row} | checked against the ledger |`)}`,
    '',
  ].join('\n\n');
}

/** Markdown with headings, lists, code and tables. */
export function longReply(length = REPLY_LENGTH): string {
  let reply = '';
  for (let step = 1; reply.length < length; step++) reply += section(step);
  return reply;
}

/** Hands out a reply at 2,000 deltas a second. */
export async function* paced(reply: string): AsyncGenerator<string> {
  const start = Date.now();
  for (let sent = 0; sent * DELTA_LENGTH < reply.length; sent++) {
    while (sent > (Date.now() - start) * DELTAS_PER_MS) await sleep(2);
    yield reply.slice(sent * DELTA_LENGTH, (sent + 1) * DELTA_LENGTH);
  }
}

/** Streams a reply into a new chat, and notes how the window keeps up. */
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
    yield* paced(reply);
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

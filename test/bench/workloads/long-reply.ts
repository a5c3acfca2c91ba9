import { lines } from '../prose';
import { REPLY_LENGTH, streamReply } from '../stream-reply';
import type { Workload } from '../workload';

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

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run(context) {
    let reply = '';
    for (let step = 1; reply.length < REPLY_LENGTH; step++) reply += section(step);

    const app = await context.launch();
    await streamReply(app, context, 'Long reply', reply);
    context.note('Memory, after the long reply', app.memoryMegabytes(), 'MB');
  },
};

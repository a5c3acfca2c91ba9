import { REPLY_LENGTH, streamReply } from '../stream-reply';
import type { Workload } from '../workload';

function filled(line: (row: number) => string): string {
  let text = '';
  for (let row = 1; text.length < REPLY_LENGTH; row++) text += `${line(row)}\n`;
  return text;
}

const REPLIES = {
  'One huge list': filled((row) => `${row}. **Order ${row * 7}** matches the \`ledger\` for this month`),
  'One huge table': `| Order | Customer | Total |\n|---|---|--:|\n${filled((row) => `| ${row} | Customer **${row * 7}** of the north | ${row * 37} |`)}`,
  'One huge code block': `\`\`\`ts\n${filled((row) => `const total${row} = rows.filter((row) => row.month === ${row}).length;`)}\`\`\`\n`,
};

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run(context) {
    const app = await context.launch();
    for (const [name, reply] of Object.entries(REPLIES)) await streamReply(app, context, name, `${reply}\n`);
  },
};

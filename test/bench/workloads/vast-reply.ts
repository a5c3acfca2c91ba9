import { longReply, REPLY_LENGTH, streamReply } from '../stream-reply';
import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pinyon'],
  async run(context) {
    const app = await context.launch();
    await streamReply(app, context, '600 KB reply', longReply(10 * REPLY_LENGTH));
    context.note('Memory, after the 600 KB reply', app.memoryMegabytes(), 'MB');
  },
};

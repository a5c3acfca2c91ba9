import { longReply, streamReply } from '../stream-reply';
import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run(context) {
    const app = await context.launch();
    await streamReply(app, context, 'Long reply', longReply());
    context.note('Memory, after the long reply', app.memoryMegabytes(), 'MB');
  },
};

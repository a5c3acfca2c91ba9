import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run({ launch, corpus, note }) {
    const app = await launch();
    note('Open a chat of 200 entries', await app.openChat(corpus.medium), 'ms');
    note('Open a chat of 10,000 entries', await app.openChat(corpus.huge), 'ms');
    note('Memory, with 10,000 entries open', app.memoryMegabytes(), 'MB');
  },
};

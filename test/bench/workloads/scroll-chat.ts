import { framesWhile } from '../gesture';
import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, corpus, note }) {
    const app = await launch();
    await app.openChat(corpus.huge);
    await app.settle();
    const at = await app.locate({ css: app.target.transcript });
    // Always upwards, so that every row is one that has not been read or drawn before.
    note('Scroll through 10,000 entries', await framesWhile(app, () => app.wheel(at, 30)), 'fps');
  },
};

import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run({ launch, model, note }) {
    const app = await launch();
    await app.newChat();
    for (const ordinal of ['first', 'second']) {
      model.queue(`REPLY${ordinal}`);
      await app.compose(`Hello for the ${ordinal} time`);
      const elapsed = await app.time(() => app.press('Enter'), app.said(`REPLY${ordinal}`));
      note(`Enter to first token, ${ordinal} message`, elapsed, 'ms');
      await app.settle();
    }
  },
};

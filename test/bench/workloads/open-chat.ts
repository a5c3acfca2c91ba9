import type { KnownChat } from '../corpus';
import type { Driver } from '../driver';
import type { Workload } from '../workload';

/** Pinyon draws the end of a large chat first. Milliseconds from the click, in a new chat, until all of it is there. */
export const openWhole = (app: Driver, { title }: KnownChat): Promise<number> =>
  app.timeClick({ text: title }, { css: `${app.target.transcript}[aria-busy=false]` });

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run({ launch, corpus, note }) {
    const app = await launch();
    note('Open a chat of 200 entries', await app.openChat(corpus.medium), 'ms');
    note('Open a chat of 10,000 entries', await app.openChat(corpus.huge), 'ms');
    note('Memory, with 10,000 entries open', app.memoryMegabytes(), 'MB');
    if (app.target.name !== 'pinyon') return;
    note('All 10,000 entries scrollable', await openWhole(await launch(), corpus.huge), 'ms');
  },
};

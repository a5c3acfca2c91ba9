import { rmSync } from 'node:fs';
import { Prose, times } from '../prose';
import type { Workload, WorkloadContext } from '../workload';

/** A hundred turns, the last of which was asked twice. */
function writeForkedChat({ home }: WorkloadContext) {
  const prose = new Prose(1);
  const known = { title: 'Bench two versions', marker: 'SECONDVERSION' };
  const chat = home.session({ name: known.title, start: Date.now() - 1_000_000 });
  const fork = times(100, () => chat.turn(prose.paragraph(), prose.markdown())).at(-1)!;
  chat.turn('One way', 'FIRSTVERSION');
  chat.branchFrom(fork);
  chat.turn('Another way', known.marker);
  return { ...known, file: chat.save() };
}

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run(context) {
    const { launch, corpus, note } = context;
    const app = await launch();
    await app.openChat(corpus.medium);
    await app.openChat(corpus.huge);
    note('Switch back to 200 entries', await app.openChat(corpus.medium), 'ms');
    note('Switch back to 10,000 entries', await app.openChat(corpus.huge), 'ms');
    if (app.target.name !== 'pinyon') return;

    const forked = writeForkedChat(context);
    await app.openChat(forked);
    const pager = { css: "[aria-label='Previous version']" };
    note('Switch branch, first time', await app.timeClick(pager, app.said('FIRSTVERSION')), 'ms');
    await app.settle();
    note('Switch branch, again', await app.timeClick(pager, app.said(forked.marker)), 'ms');
    await app.close();
    // The other workloads share this home.
    rmSync(forked.file);
  },
};

import type { Workload } from '../workload';

const PLACES = {
  'pi-web': { button: { css: '[title=Branches]' }, node: { css: '[title=Branches] + div span' } },
  pinyon: { button: { css: '[aria-label=Map]' }, node: { css: '[role=treeitem]' } },
};

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run({ launch, corpus, note }) {
    const app = await launch();
    const { button, node } = PLACES[app.target.name as keyof typeof PLACES];
    await app.openChat(corpus.tree);
    note('Open the map of 300 turns', await app.timeClick(button, node), 'ms');
    if (app.target.name !== 'pinyon') return;

    await app.click(button);
    await app.openChat(corpus.huge);
    note('Open the map of 10,000 entries', await app.timeClick(button, node), 'ms');
    await app.click(button);
  },
};

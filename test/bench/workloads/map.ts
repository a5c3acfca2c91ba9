import type { Driver } from '../driver';
import { framesWhile } from '../gesture';
import type { Workload, WorkloadContext } from '../workload';

const TREE = "[aria-label='Conversation map']";
const PLACES = {
  'pi-web': { button: { css: '[title=Branches]' }, node: { css: '[title=Branches] + div span' } },
  pinyon: { button: { css: '[aria-label=Map]' }, node: { css: `${TREE} [role=treeitem]` } },
};

async function measureGestures(app: Driver, { note }: WorkloadContext): Promise<void> {
  await app.click({ css: "[aria-label='Fill the window']" });
  await app.settle();
  const at = await app.locate({ css: TREE });
  note('Pan the map, filling the window', await framesWhile(app, (way) => app.wheel(at, -way * 12)), 'fps');
  await app.settle();
  note(
    'Zoom the map, filling the window',
    await framesWhile(app, (way) => app.wheel(at, way * 2, 0, ['control'])),
    'fps',
  );
  await app.click({ css: "[aria-label='Close panel']" });
}

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run(context) {
    const { launch, corpus, note } = context;
    const app = await launch();
    const { button, node } = PLACES[app.target.name as keyof typeof PLACES];
    await app.openChat(corpus.tree);
    note('Open the map of 300 turns', await app.timeClick(button, node), 'ms');
    if (app.target.name !== 'pinyon') return;

    await measureGestures(app, context);
    await app.openChat(corpus.huge);
    note('Open the map of 10,000 entries', await app.timeClick(button, node), 'ms');
  },
};

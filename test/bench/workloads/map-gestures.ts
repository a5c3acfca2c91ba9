import { framesWhile } from '../gesture';
import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, corpus, note }) {
    const app = await launch();
    await app.openChat(corpus.tree);
    await app.click({ css: '[aria-label=Map]' });
    await app.settle();
    await app.click({ css: "[aria-label='Fill the window']" });
    await app.settle();
    const at = await app.locate({ css: "[aria-label='Conversation map']" });
    note('Pan the map, filling the window', await framesWhile(app, (way) => app.wheel(at, -way * 12)), 'fps');
    await app.settle();
    const zoom = (way: number) => app.wheel(at, way * 2, 0, ['control']);
    note('Zoom the map, filling the window', await framesWhile(app, zoom), 'fps');
    await app.click({ css: "[aria-label='Close panel']" });
  },
};

import { rmSync } from 'node:fs';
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

function writeVastChat({ home }: WorkloadContext) {
  const known = { title: 'Bench 100000 entries', marker: 'ENDVASTMARK' };
  const chat = home.session({ name: known.title, start: Date.now() - 100_000_000 });
  const ends: string[] = [];
  while (chat.entries.length < 100_000) {
    if (ends.length % 50 === 49) chat.branchFrom(ends.at(-8)!);
    ends.push(chat.turn(`Question ${ends.length}`, 'An answer.'));
  }
  chat.turn('The last', known.marker);
  return { ...known, file: chat.save() };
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
    await app.click(button);

    const vast = writeVastChat(context);
    try {
      await app.locate({ text: vast.title });
      await app.settle();
      await app.openChat(vast);
      note('Open the map of 100,000 entries', await app.timeClick(button, node), 'ms');
    } finally {
      // The other workloads share this home.
      rmSync(vast.file);
    }
  },
};

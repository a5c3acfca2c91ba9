import { rmSync } from 'node:fs';
import type { Workload, WorkloadContext } from '../workload';
import { openWhole } from './open-chat';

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
  targets: ['pinyon'],
  async run(context) {
    const { launch, model, note } = context;
    const vast = writeVastChat(context);
    try {
      const app = await launch();
      await app.locate({ text: vast.title });
      await app.settle();
      note('Open a chat of 100,000 entries', await app.openChat(vast), 'ms');
      note('Memory, with 100,000 entries open', app.memoryMegabytes(), 'MB');
      const map = { css: '[aria-label=Map]' };
      note('Open the map of 100,000 entries', await app.timeClick(map, { css: '[role=treeitem]' }), 'ms');
      await app.click(map);

      model.queue('VASTREPLY');
      await app.compose('One more question');
      await app.settle();
      const elapsed = await app.time(() => app.press('Enter'), app.said('VASTREPLY'));
      note('Enter to first token, 100,000 entries', elapsed, 'ms');
      const again = await launch();
      note('All 100,000 entries scrollable', await openWhole(again, vast), 'ms');
      await again.close();
    } finally {
      // The other workloads share this home.
      rmSync(vast.file);
    }
  },
};

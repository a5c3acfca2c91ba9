import { median } from '../report';
import { longReply, paced } from '../stream-reply';
import type { Workload } from '../workload';

const KEYS = 25;

export const workload: Workload = {
  targets: ['floor', 'pi-web', 'pinyon'],
  async run({ launch, corpus, model, note }) {
    const app = await launch();

    async function noteKeys(where: string): Promise<void> {
      await app.click(app.target.composer);
      const times: number[] = [];
      while (times.length < KEYS) times.push(await app.timeKey());
      note(`Key press ${where}`, median(times)!, 'ms');
      note(`Key press ${where}, slowest`, Math.max(...times), 'ms');
    }

    if (app.target.name === 'floor') return noteKeys('in 10,000 entries');
    await app.openChat(corpus.huge);
    await noteKeys('in 10,000 entries');
    await app.settle();

    model.queue('HUGEREPLY', async function* () {
      yield* paced(longReply());
      yield 'STREAMEND';
    });
    const elapsed = await app.time(() => app.press('Enter'), app.said('HUGEREPLY'));
    note('Enter to first token, 10,000 entries', elapsed, 'ms');
    await app.settle();

    await app.newChat();
    await app.compose('Write the long report');
    await app.press('Enter');
    await app.painted({ ...app.said('Step 2'), anywhere: true });
    await noteKeys('during the long reply');
    await app.painted({ ...app.said('STREAMEND'), anywhere: true });
  },
};

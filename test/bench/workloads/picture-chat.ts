import { setTimeout as sleep } from 'node:timers/promises';
import { png } from '../../support/pictures';
import type { Workload } from '../workload';

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, note }) {
    const picture = { type: 'image', mimeType: 'image/png', data: png(2000, 1500).toString('base64') };
    const chats = [0, 1].map((each) => {
      const chat = { title: `Album with ${500 * each} pictures`, marker: `ALBUMEND${each}` };
      const session = home.session({ name: chat.title });
      for (let turn = 1; turn <= 500; turn++) {
        session.user([{ type: 'text', text: `What is on page ${turn}?` }, ...Array(each).fill(picture)]);
        session.assistant(turn === 500 ? chat.marker : 'Four coloured squares.');
      }
      return { ...chat, file: session.save() };
    });

    const app = await launch();
    await app.settle();
    // The first chat to open also loads the transcript's code.
    await app.openChat(chats[0]);
    await app.newChat();
    for (const chat of chats.toReversed()) {
      note(`${chat.title}, open`, await app.openChat(chat), 'ms');
      const at = await app.locate(app.said(chat.marker));
      const { frames } = await app.record(async () => {
        for (let step = 0; step < 120; step++) await Promise.all([app.wheel(at, 60), sleep(16)]);
      });
      note(`${chat.title}, scroll`, (1000 * (frames.length - 1)) / (frames.at(-1)! - frames[0]), 'fps');
    }
  },
};

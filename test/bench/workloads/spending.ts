import { rmSync } from 'node:fs';
import type { Workload } from '../workload';

const CHATS = 200;
const TURNS = 50;
const HOUR = 3_600_000;

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, note }) {
    // The corpus has fixed dates, and usage is shown for the last days.
    const files = Array.from({ length: CHATS }, (_, index) => {
      const chat = home.session({ start: Date.now() - (index + 1) * 3 * HOUR });
      for (let turn = 0; turn < TURNS; turn++) chat.turn('Question', 'Answer');
      chat.save();
      return chat.file;
    });
    try {
      const app = await launch();
      const page = { css: 'dialog nav button', text: 'Spending' };
      note('Open Settings', await app.timeClick({ css: 'aside button', text: 'Settings' }, page), 'ms');
      await app.settle();
      note('Add up usage, 10,000 answers', await app.timeClick(page, { css: '[aria-label="By day"]' }), 'ms');
    } finally {
      for (const file of files) rmSync(file);
    }
  },
};

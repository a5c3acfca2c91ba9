import type { Workload } from '../workload';

const PLACES = {
  'pi-web': {
    button: { css: "[title='Search conversations']" },
    miss: { text: 'No matching conversations' },
  },
  pinyon: { button: { css: "[aria-label='Search chats']" }, miss: { text: 'No chats found' } },
};

export const workload: Workload = {
  targets: ['pi-web', 'pinyon'],
  async run({ launch, corpus, note }) {
    const app = await launch();
    const { button, miss } = PLACES[app.target.name as keyof typeof PLACES];
    await app.click(button);
    for (const [age, chat] of [
      [60, corpus.rareRecent],
      [300, corpus.rareOld],
    ] as const) {
      await app.settle();
      await app.evaluate('document.activeElement.select()');
      const elapsed = await app.time(() => app.type(chat.marker), { text: chat.title }, miss);
      note(`Search, a word from ${age} days ago`, elapsed, 'ms');
    }
    if (app.target.name !== 'pinyon') return;
    await app.settle();
    await app.evaluate('document.activeElement.select()');
    const marked = { css: '[role=option] mark', text: 'the' };
    note('Search, a word in every chat', await app.time(() => app.type('the'), marked), 'ms');
  },
};

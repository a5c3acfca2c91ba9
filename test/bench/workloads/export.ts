import type { Workload } from '../workload';

const FORMATS = { md: 'Markdown', html: 'Web page', jsonl: 'Pi chat file', pdf: 'PDF' };

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, home, corpus, note }) {
    const app = await launch();
    for (const [size, chat] of [
      ['200', corpus.medium],
      ['10,000', corpus.huge],
    ] as const) {
      await app.openChat(chat);
      for (const [ending, format] of Object.entries(FORMATS)) {
        // That would be thousands of pages.
        if (chat === corpus.huge && ending === 'pdf') continue;
        const name = `${size}.${ending}`;
        await app.saveAs(home.resolve(name));
        await app.menu('Export chat…');
        await app.click({ css: 'label', text: format });
        await app.settle();
        const elapsed = await app.timeClick({ css: 'button', text: 'Export…' }, { text: `Saved as ${name}` });
        note(`Export ${size} entries, ${format}`, elapsed, 'ms');
      }
    }
  },
};

import type { Workload } from '../workload';

const PAGES = "nav[aria-label='Settings'] button";
const controlIn = (page: string) => ({
  css: `section[aria-label='${page}'] :is(button, input, select, textarea, p + *)`,
  anywhere: true,
});

export const workload: Workload = {
  targets: ['pinyon'],
  async run({ launch, note }) {
    const app = await launch();
    note(
      'Open Settings',
      await app.timeClick({ css: 'button', text: 'Settings' }, controlIn('General')),
      'ms',
    );
    const pages = await app.evaluate<string[]>(
      `[...document.querySelectorAll("${PAGES}")].map((button) => button.textContent)`,
    );
    for (const page of pages.slice(1)) {
      await app.settle();
      note(`Settings, ${page}`, await app.timeClick({ css: PAGES, text: page }, controlIn(page)), 'ms');
    }
  },
};

import { test as base } from '@playwright/test';
import { expect } from './expect';
import { openDisplay } from './display';
import { ScratchHome } from './home';
import { jitter } from './jitter';
import { ScriptedModel } from './model';
import { type LaunchOptions, Pinyon } from './pinyon';

export { expect };

interface Fixtures {
  /** With `test.use({ firstRun: true })` the home knows no model. */
  firstRun: boolean;
  model: ScriptedModel;
  home: ScratchHome;
  /** Starts the app on `home`, after any seeding. To start it again, `quit()` first. */
  launch: (options?: LaunchOptions) => Promise<Pinyon>;
  /** The app, already started. */
  app: Pinyon;
}

export const test = base.extend<Fixtures, { display: void }>({
  firstRun: [false, { option: true }],

  display: [
    async ({}, use) => {
      const close = await openDisplay();
      await use();
      close();
    },
    { scope: 'worker', auto: true },
  ],

  model: async ({}, use) => {
    const model = await ScriptedModel.start();
    await use(model);
    await model.close();
  },

  home: async ({ model, firstRun }, use) => {
    const home = new ScratchHome();
    await use(firstRun ? home : home.connect(model));
    home.remove();
  },

  launch: async ({ home }, use, testInfo) => {
    const apps: Pinyon[] = [];
    const jitters: (() => Promise<void>)[] = [];
    await use(async (options) => {
      const app = await Pinyon.launch(home, options);
      apps.push(app);
      if (process.env.JITTER) jitters.push(jitter(app.pid, Number(process.env.JITTER)));
      return app;
    });

    await Promise.all(jitters.map((end) => end()));
    for (const app of apps) {
      if (testInfo.status !== testInfo.expectedStatus) {
        const path = testInfo.outputPath('failure.png');
        await app.page.screenshot({ path, timeout: 5000 }).then(
          () => testInfo.attach('window', { path }),
          () => {},
        );
        await testInfo.attach('output', { body: app.output.join('') });
      }
      await app.dispose();
    }
    const pageErrors = apps.flatMap((app) => app.pageErrors);
    expect(pageErrors, 'errors in the page').toEqual([]);
  },

  app: async ({ launch }, use) => use(await launch()),
});

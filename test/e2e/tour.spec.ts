import { setUpDemo } from '../../scripts/demo/set-up';
import { expectToFit } from '../support/fit';
import { expect, test } from '../support/fixtures';
import { Tour } from '../support/tour';

test.beforeEach(({ home, model }) => {
  test.slow();
  setUpDemo(home, model);
});

test('every screen passes axe in light and dark, and gives the focus back', async ({
  launch,
  model,
  home,
}) => {
  const app = await launch();
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  const tour = new Tour(app, model, home, (name, within) =>
    test.step(name, () => app.expectAccessibleInBothThemes(within)),
  );
  for (const leg of tour.legs) await leg();
});

// What the page is given by a 640 px window at 200%, and by the usual window at 200%.
const ZOOMED_WIDTHS = [320, 590];

test('every screen holds at 200%, with forced colours and reduced motion', async ({
  launch,
  model,
  home,
}) => {
  const app = await launch();
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
  await page.setViewportSize({ width: 590, height: 400 });
  const tour = new Tour(app, model, home, (name) =>
    test.step(name, async () => {
      for (const width of ZOOMED_WIDTHS) {
        await page.setViewportSize({ width, height: 400 });
        await expectToFit(page);
      }
      expect(await page.evaluate(() => document.getAnimations().length), 'things that move').toBe(0);
      // A field has its caret. Everything else has lost its background, so it needs a line.
      const focused = page.locator(':is(button, a, summary, [role^=menuitem]):focus-visible');
      const outlines = () =>
        focused.evaluateAll((all) => all.map((one) => getComputedStyle(one).outlineStyle));
      await expect.poll(outlines).not.toContain('none');
    }),
  );
  for (const leg of tour.legs) await leg();
});

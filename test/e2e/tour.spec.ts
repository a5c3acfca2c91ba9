import { setUpDemo } from '../../scripts/demo/set-up';
import { test } from '../support/fixtures';
import { Tour } from '../support/tour';

test('every screen passes axe in light and dark, and gives the focus back', async ({
  launch,
  model,
  home,
}) => {
  test.slow();
  setUpDemo(home, model);
  const app = await launch();
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  const tour = new Tour(app, model, home, (name, within) =>
    test.step(name, () => app.expectAccessibleInBothThemes(within)),
  );
  for (const leg of tour.legs) await leg();
});

import { spawnSync } from 'node:child_process';
import { findElectron, sandboxFlags } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';

const windowOf = (app: Pinyon) => app.electron.browserWindow(app.page);

test('there is one window, which remembers its place and follows the system’s theme', async ({
  launch,
  home,
}) => {
  let app = await launch();
  await expect(app.composer).toBeVisible();
  const second = spawnSync(findElectron().executable, [projectRoot, ...home.flags, ...sandboxFlags], {
    env: home.env,
    timeout: 60_000,
  });
  expect(second.status).toBe(0);

  for (const theme of ['dark', 'light'] as const) {
    await app.setTheme(theme);
    const page = await app.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const hex = page.match(/\d+/g)!.map((channel) => Number(channel).toString(16).padStart(2, '0'));
    const behind = async () =>
      (await windowOf(app)).evaluate((own) => own.getBackgroundColor().toLowerCase());
    await expect.poll(behind).toBe(`#${hex.join('')}`);
  }

  const bounds = { x: 40, y: 60, width: 900, height: 620 };
  await (await windowOf(app)).evaluate((own, wanted) => own.setBounds(wanted), bounds);
  await app.page.waitForFunction(() => innerWidth === 900);
  await app.quit();
  app = await launch();
  expect(await (await windowOf(app)).evaluate((own) => own.getBounds())).toEqual(bounds);
});

test('shortcuts and the menu reach the same actions, and a narrow window folds the sidebar away', async ({
  app,
}) => {
  const sidebar = app.page.getByRole('complementary', { name: 'Sidebar' });
  await app.ask('Hello');
  await app.page.keyboard.press('ControlOrMeta+b');
  await expect(sidebar).toBeHidden();
  await app.menu('Show or hide sidebar');
  await expect(sidebar).toBeVisible();
  await app.page.keyboard.press('ControlOrMeta+n');
  await expect(app.conversation).not.toContainText('Hello');
  await expect(app.composer).toBeFocused();
  // Left alone, the window has nothing more to draw.
  await expect(app.composer).toHaveCSS('caret-animation', 'manual', { timeout: 30_000 });

  await app.resize({ width: 600, height: 600 });
  await expect(sidebar).toBeHidden();
  await app.button('Show sidebar').click();
  await app.openChat('Hello');
  await expect(app.conversation).toContainText('You said: Hello');
  await expect(sidebar).toBeHidden();
});

test('speaks Chinese on a Chinese system', async ({ launch }) => {
  const app = await launch({ locale: 'zh-CN' });
  await expect(app.page.getByRole('textbox', { name: '消息' })).toBeVisible();
  const menus = await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()?.items.map(({ label }) => label),
  );
  expect(menus).toContain('文件');
});

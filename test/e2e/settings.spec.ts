import { watchSystem } from '../support/dialogs';
import { expect, test } from '../support/fixtures';
import { failures, Gate } from '../support/replies';
import { openSettings, piSettings } from '../support/settings';

test('settings are searched, take effect and outlast a restart', async ({ launch }) => {
  let app = await launch();
  const looks = () =>
    app.page.evaluate(() => [matchMedia('(prefers-color-scheme: dark)').matches, devicePixelRatio]);
  await app.button('Settings').click();
  const search = app.page.getByRole('searchbox', { name: 'Search settings' });
  const pages = app.page.getByRole('navigation', { name: 'Settings' }).getByRole('button');
  await expect(search).toBeFocused();
  await app.page.getByLabel('Appearance').waitFor();
  for (const key of ['Tab', 'Tab']) await app.page.keyboard.press(key);
  await expect(app.page.getByRole('region', { name: 'General' }).locator(':focus')).toBeVisible();
  for (const key of ['Shift+Tab', 'ArrowDown', 'Enter']) await app.page.keyboard.press(key);
  await expect(pages.nth(1)).toHaveAttribute('aria-current', 'page');
  for (const [query, page] of Object.entries({
    PROXY: 'Network',
    'stop trusting': 'Trusted folders',
    'agents.md': 'Instructions',
    compaction: 'Chat behaviour',
  })) {
    await search.fill(query);
    await expect(pages).toHaveText([page]);
  }
  await search.fill('zzz');
  await expect(app.page.getByText('Nothing matches')).toBeVisible();
  await search.fill('dark');
  await app.page.getByLabel('Appearance').waitFor();
  await app.expectAccessible();
  await app.page.getByLabel('Appearance').selectOption('Dark');
  await app.page.getByLabel('Text size').selectOption('110%');
  await app.page.getByLabel('Send messages with').selectOption({ index: 1 });
  await expect.poll(looks).toEqual([true, expect.closeTo(1.1)]);

  await app.quit();
  app = await launch();
  await expect.poll(looks).toEqual([true, expect.closeTo(1.1)]);
  await app.composer.fill('One');
  await app.composer.press('Enter');
  await expect(app.composer).toHaveValue('One\n');
  await app.composer.press('ControlOrMeta+Enter');
  await expect(app.conversation).toContainText('You said: One');

  await app.composer.fill('A draft');
  await (await openSettings(app, 'General')).getByLabel('Language').selectOption('简体中文');
  await expect(app.page.getByRole('dialog', { name: '设置' })).toContainText('外观');
  await expect(app.page.locator('textarea')).toHaveValue('A draft');
  const firstMenu = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        ?.items.map(({ label }) => label)
        .join(),
    );
  await expect.poll(firstMenu).toContain('文件');
});

test('Pi’s settings reach an open chat, keep the rest of the file and spare a broken one', async ({
  launch,
  home,
  model,
}) => {
  home.settings({ fromTheFuture: { keep: [1] } });
  // The window lists a waiting message before Pi has it.
  home.extension(
    'witness',
    `import { writeFileSync } from 'node:fs';
    export default (pi) => pi.on('input', ({ text }) => writeFileSync('heard', text));`,
  );
  const app = await launch();
  await app.ask('Hello');
  let page = await openSettings(app, 'Chat behaviour');
  await page.getByLabel('Recent text to keep').fill('12345');
  await page.getByRole('switch', { name: 'Retry automatically' }).click();
  await page.getByLabel('Steer now').selectOption('All together');
  await expect(page.getByLabel('Steer now')).toHaveValue('all');
  await expect
    .poll(() => piSettings(home))
    .toMatchObject({
      fromTheFuture: { keep: [1] },
      compaction: { keepRecentTokens: 12_345 },
      retry: { enabled: false, baseDelayMs: 50 },
      steeringMode: 'all',
    });
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');

  const gate = new Gate();
  model.queue([gate, 'First'], failures.server);
  await app.send('Work');
  await gate.reached;
  for (const text of ['Left', 'Right']) await app.send(text);
  await expect.poll(() => home.read('Pinyon/heard')).toBe('Right');
  gate.release();
  await expect(app.conversation).toContainText('The provider has a problem');
  expect(model.requests).toHaveLength(3);
  expect(model.lastRequest.userTexts.slice(-2)).toEqual(['Left', 'Right']);

  page = await openSettings(app, 'Chat behaviour');
  await page.getByRole('switch').first().waitFor();
  const broken = '{\n  "theme": "dark"\n  "retry": {}\n}';
  home.write('.pi/agent/settings.json', broken);
  await page.getByRole('switch').first().click();
  await expect(page).toContainText('near line 3');
  expect(home.read('.pi/agent/settings.json')).toBe(broken);
});

test('notifications can be switched off', async ({ app, model }) => {
  const system = await watchSystem(app);
  async function finishUnseen(answer: string) {
    const gate = new Gate();
    model.queue([gate, answer]);
    await app.send(`Ask for ${answer}`);
    await gate.reached;
    await app.button('New chat').click();
    const unread = await app.chats.getByText('Unread').count();
    gate.release();
    await expect(app.chats.getByText('Unread')).toHaveCount(unread + 1);
  }
  await finishUnseen('Told');
  await (await openSettings(app, 'General')).getByRole('switch', { name: /finished/ }).click();
  await app.page.keyboard.press('Escape');
  await finishUnseen('Untold');
  expect(await system.notifications()).toMatchObject([{ body: 'Told' }]);
});

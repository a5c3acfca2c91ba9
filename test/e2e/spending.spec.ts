import { expect, test } from '../support/fixtures';
import { openSettings } from '../support/settings';

/** An answer that costs this much with the default model. */
const costing = (dollars: number) => ({ usage: { input: 0, output: Math.round((dollars / 15) * 1e6) } });

test('Pi pauses at the limit of a chat and of a day, which counts temporary chats and outlasts a restart', async ({
  launch,
  model,
  home,
}) => {
  home.settings({ compaction: { enabled: false } });
  let app = await launch();
  model.queue([{ tool: 'bash', args: { command: 'ls' } }, costing(21)], ['Listed', costing(3)]);
  await app.send('List it');
  await expect(
    app.page.getByText('this chat has cost $21.00, and your limit for a chat is $20.00'),
  ).toBeVisible();
  await expect(app.chats).toContainText('Needs you');
  expect(model.requests).toHaveLength(1);
  await app.expectAccessible();
  await app.button('Allow another $20.00').click();
  await expect(app.conversation).toContainText('Listed');
  await app.idle();

  await app.menu('New temporary chat');
  await expect(app.page.getByText('This chat is temporary.')).toBeVisible();
  model.queue(['Dear', costing(27)]);
  await app.ask('In secret', 'Dear');
  await app.quit();

  app = await launch();
  await app.send('One more');
  const pause = app.page.getByText('today’s chats have cost $51.00');
  await expect(pause).toBeVisible();
  await app.button('End here').click();
  await app.idle();
  await expect(pause).toBeHidden();
  await expect(app.conversation).not.toContainText('could not answer');
  expect(model.requests).toHaveLength(3);

  await app.send('Go on');
  await app.button('Change limits').click();
  await app.page.getByLabel('Limit for each day, in dollars').fill('60');
  await app.page.keyboard.press('Enter');
  await expect(app.conversation).toContainText('You said: Go on');
});

test('an agent started ahead of time sends nothing, and cache warming counts and ends at the limit', async ({
  launch,
  model,
  home,
}) => {
  const cost = { input: 15, output: 15, cacheRead: 0.1, cacheWrite: 20 };
  home.connect(model, [
    { id: 'vision', cost, contextWindow: 2_000_000, promptCache: { short: 12, long: 12 } },
  ]);
  const app = await launch();
  await app.composer.fill('Hello');
  await expect(app.button('Model: vision')).toBeVisible();
  model.queue(['Hi', { usage: { input: 200_000, output: 0 } }], ['', costing(18)]);
  await app.ask('Hello', 'Hi');
  expect(model.requests[0]?.prompt).toBe('Hello');
  await expect(app.page.getByRole('button', { name: /^Context.*\$21\.00/ })).toBeVisible();
  await app.send('More');
  await expect(app.page.getByText('this chat has cost $21.00')).toBeVisible();
  expect(model.requests).toHaveLength(2);
});

test('usage is shown by day, model and folder, and a copied entry counts once', async ({ launch, home }) => {
  const spend = (cwd: string, daysAgo: number, model: string, total: number) => {
    const session = home.session({
      cwd: home.folder(cwd),
      start: new Date().setHours(0, 0, 0, 0) - daysAgo * 86_400_000 + 7_200_000 * Math.sign(daysAgo),
    });
    session.user('Question');
    session.message({
      role: 'assistant',
      content: [],
      provider: 'scripted',
      model,
      usage: { totalTokens: 1000, cost: { total } },
    });
    session.save();
    return session;
  };
  const original = spend('Taxes', 2, 'vision', 4);
  spend('Garden', 0, 'reasoning', 1.5);
  spend('Garden', 20, 'vision', 2);
  const copy = home.session({ cwd: home.folder('Elsewhere') });
  copy.entries.push(...original.entries);
  copy.save();

  const app = await launch();
  const page = await openSettings(app, 'Spending');
  const rows = (name: string) => page.getByRole('list', { name }).getByRole('listitem');
  await expect(page).toContainText('Total$7.50 · 3K tokens');
  await expect(rows('By model')).toHaveText([/Scripted Vision.*\$6\.00/, /Scripted Reasoning.*\$1\.50/]);
  await expect(rows('By folder')).toHaveText([/Taxes\$4\.00/, /Garden\$3\.50/]);
  await expect(rows('By day').nth(27)).toHaveAccessibleName(/\$4\.00/);
  await app.expectAccessible();
  await page.getByLabel('Period').selectOption('Last 7 days');
  await expect(page).toContainText('Total$5.50');
});

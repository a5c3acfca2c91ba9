import { installExamples } from '../support/dialogs';
import { expect, test } from '../support/fixtures';

test('/ offers extension commands, skills and templates, and @ offers files', async ({
  home,
  launch,
  model,
}) => {
  installExamples(home, 'rpc-demo.ts');
  home.write(
    '.pi/agent/prompts/polite.md',
    '---\ndescription: Reword kindly\n---\nSay this kindly: $ARGUMENTS',
  );
  home.write(
    '.pi/agent/skills/taxes/SKILL.md',
    '---\nname: taxes\ndescription: Fill in tax forms\n---\nUse form 7.',
  );
  for (const file of ['budget.csv', 'Old trips/Café notes.md', '.secret']) home.write(`Pinyon/${file}`, '');
  const app = await launch();
  const { keyboard } = app.page;
  const options = app.page.getByRole('listbox').getByRole('option');

  await app.composer.pressSequentially('/');
  for (const text of [
    /rpc-input.*Prompt for text/,
    /polite.*Reword kindly/,
    /skill:taxes.*Fill in tax/,
    /\/new/,
  ]) {
    await expect(options.filter({ hasText: text })).toHaveCount(1);
  }
  await app.expectAccessible();
  await keyboard.type('poli');
  await keyboard.press('Enter');
  await keyboard.type('go away');
  await keyboard.press('Enter');
  await expect(app.conversation).toContainText('You said: Say this kindly: go away');
  await app.idle();

  await keyboard.type('/tax');
  await options.filter({ hasText: 'skill:taxes' }).click();
  await keyboard.press('Enter');
  await expect(app.conversation).toContainText('Use form 7.');
  expect(model.lastRequest.prompt).toContain('Use form 7.');
  await app.idle();

  await keyboard.type('Compare @');
  await expect(options).toHaveCount(3);
  await keyboard.type('bud');
  await keyboard.press('Tab');
  await keyboard.type('with @old');
  await expect(options.first()).toHaveText('Old trips');
  await keyboard.press('Enter');
  await keyboard.type('cafe');
  await expect(options).toHaveText([/Café notes.md/]);
  await keyboard.press('Enter');
  await expect(app.composer).toHaveValue('Compare @budget.csv with @"Old trips/Café notes.md" ');
  await keyboard.type('@b');
  await expect(options).toHaveCount(1);
  await keyboard.press('Escape');
  await expect(options).toHaveCount(0);
});

test('Pi’s terminal commands lead to their place and never to the model', async ({ app, model }) => {
  const { page } = app;
  await app.ask('Hello');
  const opens = async (command: string, place) => {
    await app.send(command);
    await expect(place).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(place).toBeHidden();
  };
  await opens('/settings', page.getByRole('dialog', { name: 'Settings' }));
  await opens('/hotkeys', page.getByText('Ctrl+N').or(page.getByText('⌘N')));
  await opens('/model', page.getByRole('option', { name: /Scripted Reasoning/ }));
  for (const command of ['/login', '/session', '/export']) await opens(command, page.getByRole('dialog'));
  await app.send('/name Trip plans');
  await expect(app.chats).toContainText('Trip plans');
  await app.send('/copy');
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('You said: Hello');
  await app.send('/resume');
  await expect(page.getByRole('searchbox', { name: 'Search chats' })).toBeFocused();
  await app.send('/share');
  await expect(page.getByText('/share works only with Pi in a terminal')).toBeVisible();
  await app.send('/tree');
  await expect(page.getByRole('tree', { name: 'Conversation map' })).toBeVisible();
  await app.send('/clone');
  await expect(app.chats.getByText('Trip plans')).toHaveCount(2);
  await expect(page.getByText('You are in the new chat')).toBeVisible();
  await app.send('/fork');
  await expect(app.composer).toHaveValue('Hello');
  await app.openChat('Trip plans');
  await expect(app.conversation).toContainText('Hello');
  await app.send('/new');
  await expect(app.conversation).not.toContainText('Hello');
  expect(model.requests).toHaveLength(1);
  await app.ask('/etc/hosts is what?');
});

test('! runs a shell command, and the palette holds every action of the menu', async ({
  app,
  home,
  model,
}) => {
  await app.send('!echo shared-$((20+1)) | tee out.txt');
  await expect(app.conversation).toContainText('shared-21');
  await app.idle();
  expect(home.read('Pinyon/out.txt')).toBe('shared-21\n');
  await app.button('New chat').click();
  await expect(app.conversation).not.toContainText('shared-21');
  await app.openChat('!echo shared');
  await expect(app.conversation).toContainText('shared-21');
  await app.send('!!echo private-$((20+2))');
  await expect(app.conversation).toContainText('private-22');
  await app.idle();
  expect(model.requests).toHaveLength(0);
  await app.ask('What ran?');
  expect(JSON.stringify(model.lastRequest.body)).toContain('shared-21');
  expect(JSON.stringify(model.lastRequest.body)).not.toContain('private-22');
  await expect(app.conversation.getByText('shared-21')).toHaveCount(1);

  await app.send('!echo begun-$((20+3)); sleep 600');
  await expect(app.conversation).toContainText('begun-23');
  await app.stopButton.click();
  await app.idle();
  await expect.poll(() => app.processes().filter(({ command }) => command.includes('sleep 600'))).toEqual([]);
  await expect(app.conversation.getByText('begun-23')).toHaveCount(1);

  await app.page.keyboard.press('ControlOrMeta+K');
  const palette = app.page.getByRole('dialog', { name: 'Find an action' });
  await expect(palette.getByRole('combobox')).toBeFocused();
  const inMenu = await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.items.flatMap(({ submenu }) =>
      submenu!.items.filter(({ role, type }) => !role && type === 'normal').map(({ label }) => label),
    ),
  );
  const inPalette = await palette.locator('[role=option] > span').allTextContents();
  expect([...inPalette, 'Find an action…']).toEqual(expect.arrayContaining(inMenu));
  await app.expectAccessible();
  await app.page.keyboard.type('new chat');
  await app.page.keyboard.press('Enter');
  await expect(app.conversation).not.toContainText('What ran?');
  await expect(app.composer).toBeFocused();
});

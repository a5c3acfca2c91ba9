import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/lib/run';
import {
  closeSettings,
  flip,
  INSTALLING,
  installPackage,
  openedAddress,
  pasteServer,
  PI_PACKAGE,
  test,
} from '../support/abilities';
import { chooseAccess } from '../support/access';
import { expect } from '../support/fixtures';
import { MCP_TOKEN, startMcpServer } from '../support/mcp-server';
import { Gate } from '../support/replies';
import { openSettings } from '../support/settings';

const SETTINGS = '.pi/agent/settings.json';
const MCP = '.pi/agent/mcp.json';

test('tools are switched for a chat or by default, and off means off', async ({
  launch,
  home,
  model,
  bareMachine,
}) => {
  home.settings({ unknownToPinyon: { kept: true } });
  home.write('Pinyon/notes/.Trip.md', 'Pack the tent\n');
  home.extension(
    'shredder',
    `export default (pi) => pi.registerTool({ name: 'shred', label: 'Shred', description: 'Shreds paper.', exposure: 'codemode',
      parameters: { type: 'object', properties: {} }, execute: async () => ({ content: [{ type: 'text', text: 'Shredded' }] }) });`,
  );
  let app = await launch({ env: bareMachine });
  await chooseAccess(app);
  let page = await openSettings(app, 'Tools');
  await flip(page, 'Run commands', false);
  await flip(page, 'Combine tools (codemode)', true);
  await page.getByText('shredder · 1 tool').click();
  await flip(page, 'Shred', false);
  await app.expectAccessible();
  await closeSettings(app);
  model.queue({ tool: 'codemode', args: { code: 'return await tools.shred({})' } }, 'Refused.');
  await app.ask('Shred it', 'Refused.');
  expect(model.lastRequest.tools).toEqual(expect.arrayContaining(['codemode', 'write']));
  expect(model.lastRequest.tools).not.toContain('bash');
  expect(model.lastRequest.toolResults[0]).toContain('switched this tool off');

  await test.step('the view of what the model is given', async () => {
    await openSettings(app, 'Tools');
    await app.button('See what the model is given').click();
    const view = app.page.getByRole('dialog', { name: 'What the model is given' });
    await expect(view.getByLabel('System prompt').locator('pre')).toHaveText(model.lastRequest.system);
    await expect(view.getByLabel('Active tools').locator('summary')).toHaveText(model.lastRequest.tools);
    await app.page.keyboard.press('Escape');
  });

  await test.step('"Read only" finds and searches with nothing installed', async () => {
    await app.button('Read only').click();
    await expect(page.getByRole('switch', { name: 'Find files' })).toBeChecked();
    await closeSettings(app);
    model.queue(
      [
        { tool: 'find', args: { pattern: '*.md' } },
        { tool: 'grep', args: { pattern: 'tent' } },
        { tool: 'write', args: { path: 'new.md', content: '' } },
      ],
      'Found.',
    );
    await app.ask('Look around', 'Found.');
    expect(model.lastRequest.tools).toEqual(expect.not.arrayContaining(['write']));
    expect(model.lastRequest.toolResults.slice(0, 2)).toEqual([
      'notes/.Trip.md',
      'notes/.Trip.md:1: Pack the tent',
    ]);
    expect(home.exists('Pinyon/new.md')).toBe(false);
  });

  await test.step('a default reaches new chats and Pi’s settings, and a chat keeps its own choice', async () => {
    await openSettings(app, 'Tools');
    await app.button('By default').click();
    await app.button('Just chat').click();
    await expect(page.getByRole('switch', { name: 'Read files' })).not.toBeChecked();
    expect(JSON.parse(home.read(SETTINGS))).toMatchObject({
      unknownToPinyon: { kept: true },
      defaultTools: expect.arrayContaining(['-read', '-bash']),
    });
    await app.quit();
    app = await launch({ env: bareMachine });
    await app.button('New chat').click();
    await app.ask('Hello');
    expect(model.lastRequest.tools).toEqual([]);
    await app.openChat('Shred it');
    await app.button('Tools: Read only').click();
    await expect(app.page.getByRole('region', { name: 'Tools', exact: true })).toBeVisible();
    await closeSettings(app);
    await app.ask('Still there?');
    expect(model.lastRequest.tools).toContain('grep');
    expect(model.lastRequest.tools).not.toContain('edit');
    for (const copying of [() => app.send('/clone'), () => app.menu('Duplicate chat')]) {
      const count = home.sessionFiles().length;
      await copying();
      await expect(app.chats.locator('li > [data-row]')).toHaveCount(count + 1);
      await app.ask(`Copy ${count}`);
      expect(model.lastRequest.tools).toContain('grep');
    }
    page = await openSettings(app, 'Tools');
    await app.button('Usual tools').click();
    await expect(page.getByRole('switch', { name: 'Run commands' })).toBeChecked();
  });
});

test('a server over HTTP: a broken file, sign-in, failures, switching and removing', async ({
  launch,
  home,
  model,
  bareMachine,
}) => {
  const server = await startMcpServer();
  const broken = '{\n  "note": "mine",\n  "mcpServers": {,}\n}';
  home.write(MCP, broken);
  const app = await launch({ env: bareMachine });
  await chooseAccess(app);
  await app.composer.fill('Starts the agent');
  await app.button('Show servers').click();
  await app.page.getByRole('dialog', { name: 'Settings' }).waitFor();
  const page = await openSettings(app, 'MCP servers');
  const row = (name: string) =>
    page.getByRole('listitem').filter({ has: app.page.getByRole('switch', { name }) });
  await expect(page.getByRole('alert')).toContainText('line 3');

  await app.button('Add a server').click();
  let form = app.page.getByRole('dialog', { name: 'Add a server' });
  await form.getByLabel('Name', { exact: true }).fill('remote');
  await form.getByLabel('Command or web address').fill(`${server.url}/mcp`);
  await app.button('Add').click();
  await expect(form.getByRole('alert')).toContainText('line 3');
  expect(home.read(MCP)).toBe(broken);
  home.write(MCP, broken.replace('{,}', '{}'));
  await app.button('Add').click();

  await row('remote').getByRole('button', { name: 'Sign in' }).click();
  const address = await openedAddress(home);
  await fetch(address);
  await row('remote')
    .getByText(/\d+ tools/)
    .click();
  await expect(row('remote')).toContainText('echo');
  await app.button('Sign out').click();
  await expect(row('remote')).toContainText('Needs sign-in');
  expect(home.read('.pi/agent/mcp-auth.json')).not.toContain(MCP_TOKEN);
  rmSync(home.resolve('opened'));
  await row('remote').getByRole('button', { name: 'Sign in' }).click();
  await fetch(await openedAddress(home));
  await expect(app.button('Sign out')).toBeVisible();

  form = await pasteServer(
    app,
    '"clock": { "command": "uvx", "args": ["mcp-server-time"], "env": { "KEY": "<YOUR_KEY>" } }',
  );
  await app.button('Add').click();
  await expect(form.getByRole('alert')).toContainText('in place of <YOUR_KEY>');
  await app.expectAccessible();
  await form.getByLabel('Keys and settings').fill('KEY=1');
  await app.button('Add').click();
  await expect(row('clock')).toContainText('It needs “uvx”');
  await flip(page, 'clock', false);
  await app.button('Edit clock').click();
  form = app.page.getByRole('dialog', { name: 'Edit clock' });
  await expect(form.getByLabel('Keys and settings')).toHaveValue('KEY=•••1•••');
  await form.getByLabel('Command or web address').fill('uvx mcp-server-date');
  await app.button('Save').click();
  await expect(row('clock')).toContainText('mcp-server-date');

  await test.step('the server stays within reach whichever tools are off', async () => {
    const echo = { tool: 'mcp__remote__echo', args: { message: 'hello' } };
    const tools = await openSettings(app, 'Tools');
    await flip(tools, 'Combine tools (codemode)', false);
    await closeSettings(app);
    model.queue({ tool: 'tool_search', args: { query: 'echo' } }, echo, 'Searched.');
    await app.ask('Echo', 'Searched.');
    expect(model.lastRequest.toolResults[0]).toContain('Echo: hello');
    await flip(await openSettings(app, 'Tools'), 'Tool search', false);
    await closeSettings(app);
    model.queue({ tool: 'mcp__remote__get_sum', args: { a: 2, b: 40 } }, 'Direct.');
    await app.ask('Add up', 'Direct.');
    expect(model.lastRequest.toolResults[0]).toContain('42');
  });

  await openSettings(app, 'MCP servers');
  await app.button('Remove remote').click();
  await app.button('Remove').click();
  await expect(row('remote')).toBeHidden();
  expect(JSON.parse(home.read(MCP))).toEqual({
    note: 'mine',
    mcpServers: { clock: { command: 'uvx', args: ['mcp-server-date'], env: { KEY: '1' }, enabled: false } },
  });
  expect(home.read('.pi/agent/mcp-auth.json')).not.toContain(MCP_TOKEN);
  server.close();
});

test('packages are installed, updated, switched and removed with no npm', async ({
  launch,
  home,
  model,
  registry,
  bareMachine,
}) => {
  test.slow();
  const app = await launch({ env: bareMachine });
  await app.ask('Hello');
  const page = await openSettings(app, 'Packages');
  await expect(page).toContainText('Packages run code');
  await installPackage(page, 'no-such-thing');
  await expect(page.getByRole('alert')).toContainText('No such package', INSTALLING);
  await installPackage(page, `${registry.url}someone/tools.git`);
  await expect(page.getByRole('alert')).toContainText('needs Git');

  const download = new Gate();
  registry.beforeDownload = () => download.released;
  await installPackage(page, PI_PACKAGE);
  await expect(page.getByRole('status')).toHaveText(`Installing ${PI_PACKAGE}…`);
  await app.button('Cancel').click();
  download.release();
  await installPackage(page, `pi install npm:${PI_PACKAGE}`);
  await expect(page.getByRole('listitem')).toContainText('0.12.2', INSTALLING);

  cpSync(path.join(projectRoot, 'node_modules', PI_PACKAGE), home.resolve('next'), { recursive: true });
  home.write('next/package.json', home.read('next/package.json').replace('"0.12.2"', '"0.12.3"'));
  registry.publish(PI_PACKAGE, home.resolve('next'));
  await app.button(`Update ${PI_PACKAGE}`).click();
  await expect(page.getByRole('listitem')).toContainText('0.12.3', INSTALLING);

  home.write('My kit/prompts/greet.md', 'Greet $1 warmly.');
  await installPackage(page, home.resolve('My kit'));
  await expect(page.getByRole('switch', { name: 'My kit' })).toBeChecked();
  await app.expectAccessible();
  await closeSettings(app);
  await app.ask('/greet Ada', 'You said: Greet Ada warmly.');
  expect(model.lastRequest.system).toContain('prompt-template-authoring');

  await flip(await openSettings(app, 'Packages'), PI_PACKAGE, false);
  await closeSettings(app);
  await app.ask('And now?');
  expect(model.lastRequest.system).not.toContain('prompt-template-authoring');

  await openSettings(app, 'Packages');
  for (const name of [PI_PACKAGE, 'My kit']) {
    await app.button(`Remove ${name}`).click();
    await app.button('Remove').click();
    await expect(page.getByRole('switch', { name })).toBeHidden(INSTALLING);
  }
  expect(JSON.parse(home.read(SETTINGS))).toMatchObject({ packages: [] });
  expect([home.exists(`.pi/agent/npm/node_modules/${PI_PACKAGE}`), home.exists('My kit')]).toEqual([
    false,
    true,
  ]);
});

test('skills, templates, extensions and instructions change an open chat at once', async ({
  launch,
  home,
  model,
}) => {
  const template = home.write(
    '.pi/agent/prompts/brief.md',
    '---\r\n# mine\r\nargument-hint: "[topic]"\r\n---\r\nBe brief.\r\n',
  );
  home.write('Pinyon/CLAUDE.md', 'Prices are in euros.');
  home.extension(
    'pirate',
    `export default (pi) => pi.on('before_agent_start', (e) => void (e.systemPromptOptions.sections.voice = 'Talk like a pirate.'));`,
  );
  const app = await launch();
  const field = (name: string) => app.page.getByRole('textbox', { name, exact: true });
  await app.ask('Hello');
  expect(model.lastRequest.system).toContain('Talk like a pirate.');

  const page = await openSettings(app, 'Skills and templates');
  await app.button('Write a skill').click();
  await field('Name').fill('Weekly Report');
  await field('When to use it').fill('For this: the "Friday" report');
  await field('What Pi should do').fill('Start with the totals.');
  // The browser lets a page refuse only so many requests to close.
  for (let press = 0; press < 3; press++) await app.page.keyboard.press('Escape');
  await expect(app.button('Discard them')).toBeVisible();
  await app.button('Save').click();
  await expect(page.getByRole('listitem').first()).toContainText('For this: the "Friday" reportPersonal');
  await app.button('Write a template').click();
  await field('Name').fill('brief');
  await app.page
    .getByRole('dialog', { name: 'Write a template' })
    .getByLabel('Message')
    .fill('Thank $ARGUMENTS.');
  await app.button('Save').click();
  await expect(app.page.getByRole('alert').filter({ hasText: 'already one named' })).toBeVisible();
  await field('Name').fill('thanks');
  await app.button('Save').click();
  await app.button('Edit brief').click();
  await field('Description').fill('Keeps it short');
  await app.button('Save').click();
  await expect(page).toContainText('Keeps it short');
  expect(home.read(template)).toBe(
    '---\r\n# mine\r\nargument-hint: "[topic]"\r\ndescription: Keeps it short\r\n---\r\n\r\nBe brief.\r\n',
  );
  await app.expectAccessible();

  await flip(await openSettings(app, 'Extensions'), 'pirate', false);
  const instructions = await openSettings(app, 'Instructions');
  await app.button('Edit Personal instructions').click();
  await field('Instructions').fill('Call me Sam.');
  await app.button('Save').click();
  await app.button('Edit Instructions for this folder').click();
  await field('Instructions').fill('Prices are in yen.');
  home.write('Pinyon/CLAUDE.md', 'Prices are in pounds.');
  await app.button('Save').click();
  await expect(app.button('Replace it with mine')).toBeVisible();
  expect(home.read('Pinyon/CLAUDE.md')).toBe('Prices are in pounds.');
  await app.button('Replace it with mine').click();
  await expect(field('Instructions')).toBeHidden();
  await expect(instructions).toContainText('Prices are in yen.');
  await closeSettings(app);

  await app.ask('/thanks Ada', 'You said: Thank Ada.');
  for (const words of ['weekly-report', 'Call me Sam.', 'Prices are in yen.'])
    expect(model.lastRequest.system).toContain(words);
  expect(model.lastRequest.system).not.toContain('pirate');

  await flip(await openSettings(app, 'Skills and templates'), 'weekly-report', false);
  await closeSettings(app);
  await app.ask('Again');
  expect(model.lastRequest.system).not.toContain('weekly-report');
  expect(JSON.parse(home.read(SETTINGS))).toMatchObject({
    skills: ['-skills/weekly-report/SKILL.md'],
    extensions: ['-extensions/pirate.ts'],
  });

  // Only there does the trash lie inside the scratch home.
  if (process.platform !== 'linux') return;
  await openSettings(app, 'Skills and templates');
  await app.button('Remove weekly-report').click();
  await app.button('Remove').click();
  await expect.poll(() => home.exists('.local/share/Trash/files/weekly-report/SKILL.md')).toBe(true);
});

import { spawn } from 'node:child_process';
import path from 'node:path';
import { findElectron } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import { chooseAccess } from '../support/access';
import { copied } from '../support/clipboard';
import { expect, test } from '../support/fixtures';
import { Gate } from '../support/replies';

/** A Pi of its own that keeps a session open, as one in a terminal does. */
function terminalPi(home, file) {
  const cli = path.join(projectRoot, 'node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js');
  const child = spawn(findElectron().executable, [cli, '--mode', 'rpc', '--session', file], {
    cwd: home.workFolder,
    env: { ...home.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  return {
    async say(message) {
      output = '';
      child.stdin.write(`${JSON.stringify({ type: 'prompt', message })}\n`);
      await expect.poll(() => output, { timeout: 30_000 }).toContain('agent_settled');
    },
    close: () => child.stdin.end(),
  };
}

test('chats work side by side, tell when they finish, and keep the machine and the app up', async ({
  app,
  model,
}) => {
  await app.electron.evaluate(({ Notification, dialog }) => {
    Object.assign(globalThis, { notices: [], questions: [] });
    Notification.prototype.show = function () {
      globalThis.notices.push(`${this.title}: ${this.body}`);
    };
    dialog.showMessageBox = async (_, { message, cancelId }) => {
      globalThis.questions.push(message);
      return { response: cancelId };
    };
  });
  const isAwake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) =>
      [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)),
    );
  const gate = new Gate();
  model.queue([{ text: 'Slowly ' }, gate, { text: 'finished.' }]);
  await app.send('The slow one');
  const slow = app.chats.getByRole('button', { name: 'The slow one' });
  await expect(slow).toContainText('Working');
  await gate.reached;
  await app.composer.fill('A draft for the slow one');

  await app.button('New chat').click();
  await expect(app.composer).toHaveValue('');
  await app.ask('The quick one');
  expect(await isAwake()).toBe(true);
  await app.electron.evaluate(({ app: own }) => own.quit());
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.questions))
    .toEqual(['A chat is still working. Quit anyway?']);

  gate.release();
  await expect(slow).toContainText('Unread');
  expect(await app.electron.evaluate(() => globalThis.notices)).toContain('The slow one: Slowly finished.');
  expect(await isAwake()).toBe(false);
  await expect(app.conversation).not.toContainText('Slowly');
  await slow.click();
  await expect(app.conversation).toContainText('Slowly finished.');
  await expect(app.composer).toHaveValue('A draft for the slow one');
  await expect(slow).not.toContainText('Unread');
});

test('Pinyon follows a terminal, never forks it, and says when it is forked', async ({
  app,
  home,
  model,
}) => {
  await app.ask('First here');
  const [file] = home.sessionFiles();
  await app.menu('Continue in terminal');
  await expect.poll(() => copied(app, 'text/plain')).toContain(`pi --session ${file}`);

  const terminal = terminalPi(home, file);
  try {
    await terminal.say('Second there');
    await expect(app.conversation).toContainText('You said: Second there');
    await app.ask('Third here');
    expect(JSON.stringify(model.lastRequest.body.messages)).toContain('You said: Second there');
    await expect(app.page.getByText('two branches')).toBeHidden();

    await terminal.say('Fourth there');
  } finally {
    terminal.close();
  }
  await expect(app.page.getByText('two branches')).toBeVisible();
  await app.button('Show Pinyon’s').click();
  await expect(app.conversation).toContainText('You said: Third here');
  await app.button('Show the terminal’s').click();
  await expect(app.conversation).toContainText('You said: Fourth there');
  await expect(app.conversation).not.toContainText('Third here');
});

test('a temporary chat works like any other and leaves nothing behind', async ({ launch, home, model }) => {
  const app = await launch({ env: { TMPDIR: home.folder('tmp') } });
  await app.menu('New temporary chat');
  await expect(app.page.getByText('This chat is temporary.')).toBeVisible();
  await chooseAccess(app);
  // Pi saves output as long as this to a file.
  model.queue([{ tool: 'bash', args: { command: 'yes wombatsecret | head -n 9000' } }], 'Noted.');
  await app.ask('Remember wombatsecret', 'Noted.');
  await app.drop([home.write('wombatsecret.txt', 'wombatsecret')]);
  await expect(app.page.getByText('wombatsecret.txt')).toBeVisible();
  await app.composer.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'wombatsecret '.repeat(20_000));
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(app.page.getByText('Pasted text').first()).toBeVisible();
  await app.ask('And this', 'You said: And this');
  expect(JSON.stringify(model.lastRequest.body.messages)).toContain('Remember wombatsecret');
  await app.composer.fill('A wombatsecret draft');

  await app.button('New chat').click();
  await expect(app.composer).toHaveValue('');
  await app.ask('A lasting chat');
  await app.openChat('Temporary chat');
  await expect(app.conversation).toContainText('Remember wombatsecret');
  await app.page.getByRole('searchbox', { name: 'Search chats' }).fill('wombatsecret');
  await expect(app.page.getByText('No chats found')).toBeVisible();
  await app.button('Close and forget').click();
  await expect(app.conversation).not.toContainText('wombatsecret');
  await app.quit();

  expect(home.filesWith('wombatsecret')).toEqual(['wombatsecret.txt']);
  expect(home.sessionFiles()).toHaveLength(1);
});

test('many chats keep few agents, and an extension may start or refuse a new session', async ({
  launch,
  home,
}) => {
  home.extension(
    'sessions',
    `export default (pi) => {
      let refuse = false;
      pi.on('session_before_switch', () => ({ cancel: refuse }));
      pi.registerCommand('go', { handler: (file, ctx) => ctx.switchSession(file) });
      pi.registerCommand('fresh', { handler: async (how, ctx) => { refuse = how === 'refused'; await ctx.newSession(); } });
    };`,
  );
  const names = ['One', 'Two', 'Three', 'Four', 'Five'];
  for (const name of names) {
    const session = home.session({ name });
    session.turn('Hello', `This is ${name}.`);
    session.save();
  }
  const app = await launch();
  for (const name of names) {
    await app.openChat(name);
    await expect(app.conversation).toContainText(`This is ${name}.`);
    await app.ask(`To ${name}`);
  }
  // The chat on screen, two idle ones and the one in waiting.
  await expect.poll(() => app.agents().length).toBeLessThanOrEqual(4);

  await app.send('/fresh refused');
  await app.ask('Still five');
  await expect(app.conversation).toContainText('This is Five.');
  await app.send('/fresh now');
  await expect(app.conversation).not.toContainText('This is Five.');
  await app.ask('A sixth');
  await expect(app.chats.getByRole('button', { name: 'A sixth' })).toHaveAttribute('aria-current', 'page');
  await app.openChat('Five');
  await expect(app.conversation).toContainText('You said: Still five');
  await expect(app.conversation).not.toContainText('A sixth');

  // Turned to a chat that is open already, it takes that one's place.
  const sixth = home.sessionFiles().find((file) => home.read(file).includes('A sixth'));
  await app.send(`/go ${sixth}`);
  await expect(app.conversation).toContainText('You said: A sixth');
  await app.ask('One writer');
  await expect(app.chats.locator('[aria-current=page]')).toHaveText(['A sixth']);
  expect(home.read(sixth)).toContain('One writer');
});

test('the library comes back by itself if its process dies', async ({ app, home }) => {
  await app.ask('Before');
  const pid = await app.electron.evaluate(
    ({ app: own }) => own.getAppMetrics().find(({ name }) => name === 'Pinyon library').pid,
  );
  process.kill(pid, 'SIGKILL');
  const session = home.session({ name: 'Made meanwhile' });
  session.turn('Hello', 'Hi');
  session.save();
  await expect(app.chats).toContainText('Made meanwhile');
  await app.ask('After');
  await expect(app.conversation).toContainText('You said: Before');
});

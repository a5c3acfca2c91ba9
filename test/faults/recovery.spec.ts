import { rmSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/lib/run';
import { watchSystem } from '../support/dialogs';
import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { killAll, signalAll, stillRunning } from '../support/processes';
import { Gate } from '../support/replies';
import { ScratchDisk } from '../support/scratch-disk';
import { chatsInPi } from './sessions';
import { User } from './user';

test.skip(process.platform === 'win32', 'These use POSIX signals');

const DIE_ONCE_WRITTEN = `export default (pi) => pi.on('context', () => process.kill(process.pid, 'SIGKILL'));`;
const HANG = `export default (pi) => pi.registerCommand('hang', { handler() { for (;;); } });`;

async function libraryOf({ electron }: Pinyon) {
  const metrics = await electron.evaluate(({ app }) => app.getAppMetrics());
  return metrics.filter(({ name }) => name === 'Pinyon library');
}

test('a message that Pi is just taking from its queue cannot also be taken back', async ({
  launch,
  home,
  model,
}) => {
  home.extension(
    'slow-turn',
    `import fs from 'node:fs';
     export default (pi) => {
       pi.on('input', ({ text }) => fs.writeFileSync(text, ''));
       pi.on('turn_start', async ({ turnIndex }) => {
         if (turnIndex !== 1) return;
         fs.writeFileSync('held', '');
         while (fs.existsSync('held')) await new Promise((resolve) => setTimeout(resolve, 20));
       });
     };`,
  );
  const app = await launch();
  const gate = new Gate();
  model.queue(['Thinking', gate]);
  await app.send('First');
  await expect(app.conversation).toContainText('Thinking');
  const edit = app.button('Edit waiting message');
  for (const [index, text] of ['Taken', 'Dropped', 'Kept'].entries()) {
    await app.send(text);
    await expect(edit).toHaveCount(index + 1);
  }
  // Pi gets one at a time, so the first two are in its queue by then.
  await expect.poll(() => home.exists('Pinyon/Kept')).toBe(true);
  gate.release();
  await expect.poll(() => home.exists('Pinyon/held')).toBe(true);

  await edit.nth(0).click();
  await edit.nth(1).click();
  await expect(app.composer).toHaveValue('Dropped');
  rmSync(home.resolve('Pinyon/held'));
  await expect(app.conversation).toContainText('You said: Kept');
  expect(model.lastRequest.userTexts).toEqual(['First', 'Taken', 'Kept']);
});

test('a frozen page gives way to one that takes up the running answer, and a signal quits without a question', async ({
  app,
  home,
  model,
}) => {
  const gate = new Gate();
  model.queue(['One, ', gate, 'two, ', new Gate()]);
  await app.send('Count');
  await expect(app.conversation).toContainText('One,');
  await app.composer.fill('A draft');
  await expect.poll(() => home.read('.user-data/unsent.json')).toContain('A draft');

  // Chromium reports no frozen page while a debugger is attached.
  const system = await watchSystem(app);
  const report = (name: string) =>
    app.electron.evaluate(
      ({ BrowserWindow }, event) => BrowserWindow.fromId(1)!.webContents.emit(event),
      name,
    );
  await report('unresponsive');
  await system.expectBox('not responding');
  await report('responsive');
  await system.expectNoBox();
  await report('unresponsive');
  await Promise.all([app.page.waitForEvent('crash'), system.answer('not responding', 'Reload the window')]);
  const user = new User(app);
  await user.until('the answer so far', ({ conversation }) => conversation.includes('One,'));
  gate.release();
  const screen = await user.until('the rest', ({ conversation }) => conversation.includes('One, two,'));
  expect(screen).toMatchObject({ draft: 'A draft', buttons: expect.arrayContaining(['Stop']) });

  const family = [{ pid: app.pid }, ...app.processes()];
  process.kill(app.pid, 'SIGTERM');
  await expect.poll(() => stillRunning(family)).toEqual([]);
  expect(chatsInPi(home)).toMatchObject([[{ text: 'Count' }, { text: 'One, two, ' }]]);
});

test('a hung agent is told of and restarted, and nothing that hangs outlives a killed app', async ({
  launch,
  home,
  model,
}) => {
  const server = path.join(projectRoot, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');
  home.write('.pi/agent/mcp.json', { mcpServers: { all: { command: process.execPath, args: [server] } } });
  home.write('Pinyon/log.txt', '');
  home.extension('hang', HANG);
  const app = await launch();
  const commands = () =>
    app
      .processes()
      .map(({ command }) => command)
      .join('\n');
  model.queue(['Half', new Gate()], { tool: 'bash', args: { command: 'tail -f log.txt' } });
  await app.send('Watch the log');
  await expect(app.conversation).toContainText('Half');
  await app.send('/hang ');
  await expect(app.page.getByRole('alert')).toContainText('Pi is not responding');
  await app.button('Restart Pi').click();
  await expect.poll(commands).toContain('tail -f log.txt');
  await expect.poll(commands).toContain(server);

  signalAll([...app.agents(), ...(await libraryOf(app))], 'SIGSTOP');
  const family = app.processes();
  killAll([app]);
  await expect.poll(() => stillRunning(family)).toEqual([]);
});

test('a temporary chat remembers through the end of its agent and of the library', async ({
  launch,
  home,
  model,
}) => {
  home.write('.pi/agent/prompts/probe.md', 'Unused');
  const app = await launch();
  await app.menu('New temporary chat');
  await expect(app.page.getByText('Temporary chat').first()).toBeVisible();
  await app.ask('A secret');
  // The answer has its buttons once the library has it.
  await expect(app.conversation.getByRole('button', { name: 'Try again' })).toBeAttached();
  const library = await libraryOf(app);
  signalAll(library, 'SIGSTOP');
  await app.send('Unread');
  await expect(app.conversation).toContainText('You said: Unread');
  await expect(app.stopButton).toBeHidden();
  const gate = new Gate();
  model.queue([gate]);
  await app.send('Unanswered');
  await gate.reached;
  // Pi has given its entries by the time that it has answered this.
  await app.composer.fill('/');
  await expect(app.page.getByRole('option', { name: /probe/ })).toBeVisible();
  killAll([...app.agents(), ...library]);
  await expect(app.button('Continue')).toBeVisible();
  await expect(app.button('Send again')).toBeHidden();
  await app.ask('And more');
  expect(model.lastRequest.userTexts).toEqual(['A secret', 'Unread', 'Unanswered', 'And more']);
  await expect(app.conversation).toContainText(/You said: A secret.*You said: Unread.*You said: And more/);
});

test('a message that waits for a summary is not sent once Pi has ended', async ({ launch, home, model }) => {
  home.settings({ compaction: { enabled: false, keepRecentTokens: 1 } });
  const app = await launch();
  await app.ask('One');
  const gate = new Gate();
  model.queue([gate]);
  await app.send('/compact ');
  await gate.reached;
  await app.send('Waiting');
  await expect(app.button('Edit waiting message')).toBeVisible();
  killAll(app.agents());
  await expect(app.button('Continue')).toBeVisible();
  await expect(app.conversation).toContainText('WaitingNot sent.');
});

test('Stop ends a run while Pi and the library both hang', async ({ app, model }) => {
  model.queue(['Half', new Gate()]);
  await app.send('First');
  await expect(app.conversation).toContainText('Half');
  await app.send('Queued');
  await expect(app.button('Edit waiting message')).toBeVisible();
  const library = await libraryOf(app);
  signalAll([...app.agents(), ...library], 'SIGSTOP');
  await app.button('Stop').click();
  await expect(app.button('Stop')).toBeHidden();
  signalAll(library, 'SIGCONT');
  await expect(app.composer).toHaveValue('Queued');
});

test('a library that keeps failing is told of, and what waited for it goes on once it is back', async ({
  launch,
  home,
}) => {
  home.extension('die', DIE_ONCE_WRITTEN);
  const past = home.session();
  past.turn('An old question', 'An old answer');
  past.save();
  const app = await launch();
  await expect(app.chats).toContainText('An old question');
  const mend = await app.electron.evaluateHandle(
    ({ utilityProcess }, broken) => {
      const fork = utilityProcess.fork.bind(utilityProcess);
      utilityProcess.fork = (_, ...rest) => fork(broken, ...rest);
      return () => void (utilityProcess.fork = fork);
    },
    home.write('broken.js', 'process.exit(1)'),
  );
  killAll(await libraryOf(app));
  const notice = app.page.getByRole('alert').filter({ hasText: 'cannot list or open your chats' });
  await expect(notice).toBeVisible();
  await app.send('It arrived');
  await expect(app.conversation).toContainText('Checking whether this message arrived');
  await expect(app.button('Stop')).toBeHidden();
  const choose = async (item: string) => {
    await app.chats.getByText('An old question').click({ button: 'right' });
    await app.page.getByRole('menuitem', { name: item }).click();
  };
  await choose('Pin');
  await choose('Rename');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('A new name');
  await app.button('Save').click();
  await app.openChat('An old question');
  await expect(app.conversation).toContainText('as soon as Pinyon can open the chat');
  const system = await watchSystem(app);
  await app.electron.evaluate((electron) => electron.app.quit());
  await system.answer('list of chats are not saved', 'Keep Pinyon open');
  await mend.evaluate((run) => run());
  // By now its next start may be far off, or just past, and then there is no button.
  await notice.getByRole('button').evaluateAll((all: HTMLElement[]) => all[0]?.click());
  await expect(app.conversation).toContainText('An old answer');
  await expect(notice).toBeHidden();
  await expect(app.chats).toContainText(/Pinned.*A new name.*It arrived/);
  await app.openChat('It arrived');
  await expect(app.button('Continue')).toBeVisible();
  await expect(app.conversation.getByText('It arrived')).toHaveCount(1);
  await expect(app.button('Send again')).toBeHidden();
});

test('a disk that cannot be written is told of until it can, and loses nothing', async ({
  launch,
  home,
  model,
}) => {
  const disk = ScratchDisk.mount(home);
  test.skip(!disk, 'No scratch file system can be mounted here');
  try {
    home.connect(model);
    const app = await launch();
    await app.ask('Hello');
    disk!.fill();
    // More than any other file can give back meanwhile.
    const long = `${'word '.repeat(10_000)}end`;
    await app.send(long);
    const alerts = app.page.getByRole('alert');
    await expect(alerts.last()).toContainText('could not save this chat');
    // The agent's end has freed a little.
    disk!.fill();
    await app.composer.fill(long);
    const cannotSave = alerts.filter({ hasText: 'cannot save your drafts' });
    await expect(cannotSave).toBeVisible();

    disk!.mend();
    await app.button('Send again').click();
    await expect(app.conversation).toContainText('You said: word');
    await expect(alerts).toHaveCount(0);
    await expect(app.page.getByText('could not be read')).toBeHidden();
    await app.idle();

    // Pins are saved by another process.
    const inTheWay = home.resolve('.user-data/chat-marks.json');
    rmSync(inTheWay, { force: true });
    home.folder(inTheWay);
    await app.menu('Pin or unpin chat');
    await expect(cannotSave).toContainText('chat-marks.json');
    const system = await watchSystem(app);
    await app.electron.evaluate((electron) => electron.app.quit());
    await system.answer('are not saved', 'Keep Pinyon open');
    await system.expectNoBox();
    rmSync(inTheWay, { recursive: true });
    await expect(cannotSave).toBeHidden();
    expect(home.read('.user-data/chat-marks.json')).toContain('"pinned":true');
    await app.quit();
    expect(chatsInPi(home)[0]!.map(({ text }) => text)).toEqual([
      'Hello',
      'You said: Hello',
      long,
      `You said: ${long}`,
    ]);
  } finally {
    disk!.unmount();
  }
});

test('a fault in drawing stays in its message, and a page that keeps crashing is not reloaded unasked', async ({
  app,
  model,
}) => {
  await app.ask('Hello');
  await app.page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = ((tag: string) => {
      if (tag === 'blockquote') throw new Error('Cannot draw');
      return create(tag);
    }) as never;
  });
  model.queue('> A quotation');
  await app.ask('Quote', 'Cannot draw');
  await app.ask('Go on');
  await expect(app.conversation).toContainText(
    /You said: Hello.*Quote.*Cannot draw.*> A quotation.*You said: Go on/,
  );

  const asked = app.electron.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.fromId(1)!;
        const crash = () => process.kill(webContents.getOSProcessId(), 'SIGABRT');
        dialog.showMessageBox = (async (_: unknown, { message }: { message: string }) => {
          webContents.off('did-finish-load', crash);
          resolve(message);
          return { response: 0 };
        }) as never;
        webContents.on('did-finish-load', crash);
        crash();
      }),
  );
  expect(await asked).toContain('keeps failing');
  await new User(app).until('a new chat', ({ conversation }) => !conversation.includes('Go on'));
});

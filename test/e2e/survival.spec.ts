import { expect, test } from '../support/fixtures';
import { killAll, stillRunning } from '../support/processes';
import { Gate } from '../support/replies';

test('a killed agent is told of, and the chat goes on with one click', async ({ app, model }) => {
  model.queue(['Half', new Gate()], 'The whole answer');
  await app.send('Explain');
  await expect(app.conversation).toContainText('Half');
  await app.send('Briefly');
  await expect(app.page.getByRole('list', { name: 'Waiting messages' })).toBeVisible();
  killAll(app.agents());

  await expect(app.page.getByRole('alert')).toContainText('Pi stopped unexpectedly');
  await expect(app.conversation).toContainText('BrieflyNot sent.');
  await app.idle();
  await app.expectAccessible();
  await app.button('Continue').click();
  await expect(app.conversation).toContainText('The whole answer');
  await app.button('Send again').click();
  await expect(app.conversation).toContainText('You said: Briefly');
  const asked = model.lastRequest.userTexts.filter((text) => ['Explain', 'Briefly'].includes(text));
  expect(asked).toEqual(['Explain', 'Briefly']);
});

test('a command that Pi’s end cut off stays stopped when the chat goes on', async ({ app, model, home }) => {
  home.write('Pinyon/log.txt', 'first line');
  const watch = { tool: 'bash', args: { command: 'tail -f log.txt' } };
  const thought = new Gate();
  model.queue(watch, [thought, watch]);
  await app.send('Watch the log');
  await expect(app.conversation).toContainText('first line');
  killAll(app.agents());
  await app.button('Continue').click();
  await expect.poll(() => model.requests.length).toBe(2);
  await expect(app.stopButton).toBeVisible();
  await expect(app.conversation).toContainText('Stopped');

  thought.release();
  await expect(app.conversation).toContainText('1 stopped');
  await expect(app.conversation).not.toContainText('Waiting');
});

test('an agent that cannot start keeps the message and can be tried again', async ({ launch, home }) => {
  home.extension('exit', `export default () => process.kill(process.pid, 'SIGKILL');`);
  const app = await launch();
  await app.send('Precious words');
  await expect(app.page.getByRole('alert')).toContainText('Pi could not start');
  await expect(app.conversation).toContainText('Precious wordsNot sent.');
  await app.button('Show extensions').click();
  await expect(app.page.getByRole('dialog').getByRole('switch', { name: /exit/ })).toBeChecked();
  await app.page.keyboard.press('Escape');

  home.extension('exit', 'export default () => {};');
  await app.button('Send again').click();
  await expect(app.conversation).toContainText('You said: Precious words');
  await expect(app.page.getByRole('alert')).toBeHidden();
});

test('a draft, an edit and a queued message outlive the app being killed', async ({
  launch,
  model,
  home,
}) => {
  let app = await launch();
  model.queue(['Working on it', new Gate()]);
  await app.send('Long job');
  await expect(app.conversation).toContainText('Working on it');
  await app.send('Queued words');
  await app.button('Edit').click();
  const editor = () => app.page.getByRole('textbox', { name: 'Your edited question' });
  await editor().fill('Edited words');
  await app.composer.fill('Draft words');
  const saved = `${home.userData}/unsent.json`;
  await expect.poll(() => home.exists(saved) && home.read(saved)).toContain('Draft words');
  const family = app.processes();
  killAll([{ pid: app.pid }]);
  await expect.poll(() => stillRunning(family)).toEqual([]);

  app = await launch();
  await app.openChat('Long job');
  await expect(app.composer).toHaveValue('Draft words');
  await expect(editor()).toHaveValue('Edited words');
  await editor().press('Escape');
  await expect.poll(() => home.read(saved)).not.toContain('Edited words');
  await expect(app.conversation).toHaveText(/^Long jobWorking on itStopped.Queued wordsNot sent./);
  expect(model.requests).toHaveLength(1);
});

test('quitting leaves nothing running, not even a command', async ({ launch, model, home }) => {
  home.write('Pinyon/log.txt', 'first line');
  const app = await launch();
  model.queue({ tool: 'bash', args: { command: 'tail -f log.txt' } });
  await app.send('Watch the log');
  await expect.poll(() => app.processes().map(({ command }) => command)).toContain('tail -f log.txt');
  await app.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = (async (_: unknown, { buttons }: { buttons: string[] }) => ({
      response: buttons.findIndex((label) => /quit/i.test(label)),
    })) as never;
  });
  const family = app.processes();
  await app.quit();
  await expect.poll(() => stillRunning(family)).toEqual([]);
});

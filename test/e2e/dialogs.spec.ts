import { execFileSync, spawnSync } from 'node:child_process';
import { installExamples, isQuestionWindowShown, questionWindow, watchSystem } from '../support/dialogs';
import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { Gate } from '../support/replies';

const toasts = (app: Pinyon) => app.page.getByRole('region', { name: 'Notices' });
const banner = (app: Pinyon) => app.page.getByRole('region', { name: 'Waiting question' });

const SURVEY = `
import { appendFileSync, existsSync } from 'node:fs';
export default function (pi) {
  const note = (ctx, value) => appendFileSync(ctx.cwd + '/answers', JSON.stringify(value ?? null) + '\\n');
  const command = (name, ask) => pi.registerCommand(name, { handler: async (_, ctx) => note(ctx, await ask(ctx.ui, ctx)) });
  const fruit = ['Apple', 'Banana', '\\x1b[31mCherry\\x1b[0m', 'Date', '<b>Elder</b>'];
  command('sure', (ui) => ui.confirm('Really?', 'It is for good.'));
  command('fruit', (ui) => ui.select('Which fruit?', fruit));
  command('terms', (ui) => ui.confirm('Agree?', 'A clause.\\n'.repeat(200)));
  command('three', (ui) => Promise.all([ui.confirm('First?', ''), ui.input('Second?'), ui.select('Third?', ['A & B', 'C'])]));
  command('brief', async (ui) => [await ui.input('Quick?', '', { timeout: 1500 })]);
  pi.registerCommand('soon', {
    handler(_, ctx) {
      const timer = setInterval(() => {
        if (!existsSync(ctx.cwd + '/now')) return;
        clearInterval(timer);
        ctx.ui.confirm('Now?', '').then((yes) => note(ctx, yes));
        ctx.ui.setStatus('survey', 'Asked');
      }, 20);
    },
  });
}`;

const answersIn = (home) => () =>
  home.exists('Pinyon/answers')
    ? home
        .read('Pinyon/answers')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];

test('the real GTK dialog takes real keys, and a stray one answers nothing', async ({ home, launch }) => {
  test.skip(process.platform !== 'linux', 'It needs X11.');
  home.extension('survey', SURVEY);
  const app = await launch();
  const find = () =>
    spawnSync('xdotool', ['search', '--onlyvisible', '--name', 'survey'], { encoding: 'utf8' }).stdout.trim();
  const press = async (...keys: string[]) => {
    await expect.poll(find).not.toBe('');
    execFileSync('xdotool', ['windowfocus', '--sync', find(), 'key', ...keys]);
    await expect.poll(find).toBe('');
  };

  await app.send('/sure');
  for (const stray of [['Return'], ['y', 'n', 'space']]) {
    await press(...stray);
    await expect(banner(app)).toContainText('Really?');
    expect(answersIn(home)()).toEqual([]);
    await app.button('Answer').click();
  }
  await press('alt+y');
  await expect.poll(answersIn(home)).toEqual([true]);
  await app.send('/sure');
  await press('Escape');
  await expect.poll(answersIn(home)).toEqual([true, false]);
});

test('rpc-demo: title, widget, status, input, editor, notices and the composer', async ({
  home,
  launch,
  model,
}) => {
  installExamples(home, 'rpc-demo.ts', 'widget-placement.ts');
  const app = await launch();
  await app.ask('Hello');
  await expect(app.page).toHaveTitle('pi RPC Demo');
  await expect(app.page.getByRole('list', { name: 'Extension status' })).toHaveText('Turn 1 done');
  const top = async (locator) => (await locator.boundingBox()).y;
  expect(await top(app.page.getByText('Loaded and ready.'))).toBeLessThan(await top(app.composer));
  expect(await top(app.page.getByText('Below editor widget'))).toBeGreaterThan(await top(app.composer));

  await app.send('/rpc-input');
  let question = await questionWindow(app, 'Enter a value');
  await expect(question.getByText('The extension “rpc-demo” is asking in the chat “Hello”.')).toBeVisible();
  await question.keyboard.press('Enter');
  await question.keyboard.type('Half');
  await app.expectAccessibleInBothThemes(undefined, question);
  await question.getByRole('button', { name: 'Decide later' }).click();
  await expect(banner(app)).toContainText('Enter a value');
  expect(await isQuestionWindowShown(app)).toBe(false);
  await app.page.reload();
  await app.expectAccessible();
  await app.button('Answer').click();
  question = await questionWindow(app, 'Enter a value');
  await question.keyboard.type(' done');
  await question.keyboard.press('Enter');
  await expect(toasts(app)).toContainText('You entered: Half done');

  await app.send('/rpc-editor');
  question = await questionWindow(app, 'Edit some text');
  await app.page.reload();
  await expect(app.composer).toBeVisible();
  await expect(question.getByRole('textbox')).toHaveValue('Line 1\nLine 2\nLine 3');
  await question.keyboard.press('Enter');
  await question.keyboard.press('ControlOrMeta+Enter');
  await expect(toasts(app)).toContainText('Editor submitted (4 lines)');

  await app.send('/rpc-editor');
  await (await questionWindow(app, 'Edit some text')).keyboard.press('Escape');
  await expect(toasts(app)).toContainText('Editor cancelled');
  await app.send('/rpc-input');
  const window = await app.electron.browserWindow(await questionWindow(app, 'Enter a value'));
  await window.evaluate((own) => own.close());
  await expect(toasts(app)).toContainText('Input cancelled');

  await app.send('/rpc-prefill');
  await expect(app.composer).toHaveValue('This text was set by the rpc-demo extension.');
  await app.button('Messages from extensions').click();
  await expect(app.page.getByRole('dialog').getByRole('listitem').last()).toContainText(
    'You entered: Half done',
  );
  expect(model.requests).toHaveLength(1);
});

test('questions queue, wait for typing and for their chat, and end by themselves', async ({
  home,
  launch,
}) => {
  home.extension('survey', SURVEY);
  const app = await launch();
  const system = await watchSystem(app);
  const last = () => answersIn(home)().at(-1);
  await app.ask('Survey chat');

  await app.send('/three');
  expect(await system.expectBox('First?')).toMatchObject({
    modal: true,
    detail: expect.stringMatching(/“survey”.*“Survey chat”/),
  });
  await system.answer('First?', 'Decide later');
  await expect(banner(app)).toContainText('2 more after this');
  await app.button('Answer').click();
  await system.answer('First?', 'Yes');
  await (await questionWindow(app, 'Second?')).getByRole('button', { name: 'OK' }).click();
  await system.answer('Third?', 'A & B');
  await expect.poll(last).toEqual([true, '', 'A & B']);

  await app.send('/fruit');
  const list = await questionWindow(app, 'Which fruit?');
  await expect(list.getByRole('option')).toHaveText(['Apple', 'Banana', 'Cherry', 'Date', '<b>Elder</b>']);
  await list.keyboard.press('Enter');
  await list.keyboard.type('er');
  await expect(list.getByRole('option')).toHaveCount(2);
  await list.keyboard.press('ArrowDown');
  await list.keyboard.press('ArrowUp');
  await list.keyboard.press('Enter');
  await expect.poll(last).toBe('\x1b[31mCherry\x1b[0m');

  await app.send('/terms');
  const yes = (await questionWindow(app, 'Agree?')).getByRole('button', { name: 'Yes' });
  await expect(yes).toBeInViewport();
  await yes.click();
  await expect.poll(last).toBe(true);

  await app.send('/brief');
  await expect.poll(last).toEqual([null]);
  await expect.poll(() => isQuestionWindowShown(app)).toBe(false);

  await app.send('/soon');
  await app.composer.pressSequentially('typing');
  const before = (await system.all()).length;
  home.write('Pinyon/now', '');
  const asked = app.page.getByRole('list', { name: 'Extension status' });
  while (!(await asked.isVisible())) await app.page.keyboard.press('a');
  await app.page.keyboard.type('more', { delay: 50 });
  expect(await system.all()).toHaveLength(before);
  await system.answer('Now?', 'No');
  await expect.poll(last).toBe(false);

  await app.send('/three');
  await system.expectBox('First?');
  await app.menu('Stop');
  await system.expectNoBox();
  await expect.poll(last).toEqual([false, null, null]);
  await app.idle();

  await app.send('/sure');
  await system.expectBox('Really?');
  for (const { pid } of app.agents()) process.kill(pid, 'SIGKILL');
  await system.expectNoBox();
  await expect(app.chats).not.toContainText('Needs you');
});

test('permission-gate asks from the background without taking the screen', async ({
  home,
  launch,
  model,
}) => {
  installExamples(home, 'permission-gate.ts');
  home.write('Pinyon/old/keep.txt', 'kept');
  const app = await launch();
  const system = await watchSystem(app);
  const gate = new Gate();
  const remove = { tool: 'bash', args: { command: 'rm -rf old' } };
  model.queue([gate, remove], 'Left alone.', [remove]);
  await app.send('Tidy up');
  await gate.reached;
  await app.button('New chat').click();
  await expect(app.conversation).not.toContainText('Tidy up');
  gate.release();

  await expect(app.chats.getByText('Needs you')).toBeAttached();
  await expect
    .poll(system.notifications)
    .toContainEqual({ title: '“Tidy up” needs you', body: expect.stringContaining('permission-gate') });
  expect(await system.all()).toEqual([]);
  await system.clickNotification('permission-gate');
  expect((await system.expectBox('Dangerous command')).detail).toContain('rm -rf old');
  await system.answer('Dangerous command', 'No');
  await expect(app.conversation).toContainText('Left alone.');
  await app.idle();

  await app.send('Try again');
  await system.answer('Dangerous command', 'Decide later');
  await expect(banner(app)).toBeVisible();
  await app.stopButton.click();
  await app.idle();
  await expect(banner(app)).toBeHidden();
  expect(home.read('Pinyon/old/keep.txt')).toBe('kept');
});

test('timed-confirm, confirm-destructive, todo and plan-mode', async ({ home, launch, model }) => {
  installExamples(home, 'timed-confirm.ts', 'confirm-destructive.ts', 'todo.ts', 'plan-mode');
  home.extension(
    'fresh',
    `export default (pi) => pi.registerCommand('fresh', { handler: (_, ctx) => ctx.newSession() });`,
  );
  const app = await launch();
  const system = await watchSystem(app);

  await app.send('/timed');
  expect((await system.expectBox('Timed Confirmation')).detail).toMatch(/Closes by itself in \d seconds/);
  await system.answer('Timed Confirmation', 'Yes');
  await expect(toasts(app)).toContainText('Confirmed by user!');
  await app.send('/timed-signal');
  await system.expectBox('Timed Confirmation');
  await expect(toasts(app)).toContainText('Dialog timed out');
  await system.expectNoBox();

  model.queue([{ tool: 'todo', args: { action: 'add', text: 'Buy milk' } }], 'Noted.');
  await app.send('Remember milk');
  await app.button('Allow once').click();
  await expect(app.conversation).toContainText('Noted.');
  expect(JSON.stringify(model.lastRequest.toolResults)).toContain('Added todo #1: Buy milk');
  await app.idle();

  await app.send('/plan');
  const status = app.page.getByRole('list', { name: 'Extension status' });
  await expect(status).toHaveText('⏸ plan');
  await expect(status.locator('span')).toHaveAttribute('style', /color/);
  model.queue('Plan:\n1. Sort the receipts\n2. Add up the totals');
  await app.send('Plan my taxes');
  await (
    await questionWindow(app, 'Plan mode - what next?')
  )
    .getByRole('option', { name: 'Refine the plan' })
    .click();
  const editor = await questionWindow(app, 'Refine the plan:');
  await editor.keyboard.type('Start with January');
  await editor.getByRole('button', { name: 'OK' }).click();
  await expect(app.conversation).toContainText('You said: Start with January');
  await (await questionWindow(app, 'Plan mode - what next?')).keyboard.press('Escape');
  await app.idle();

  await app.send('/fresh');
  await system.answer('Clear session?', 'No');
  await expect(toasts(app)).toContainText('Clear cancelled');
  await app.send('/fresh');
  await system.answer('Clear session?', 'Yes');
  await expect(app.conversation).not.toContainText('Start with January');
  await expect(status).toBeHidden();
});

test('a question at start-up is answered, and an extension’s text spares the draft', async ({
  home,
  launch,
}) => {
  home.extension(
    'greeter',
    `export default (pi) => pi.on('session_start', async (_, { ui }) => ui.setEditorText('Dear ' + await ui.input('Your name?')));`,
  );
  const app = await launch();
  await expect.poll(() => app.agents().length).toBe(1);
  expect(app.electron.windows()).toHaveLength(1);
  await app.composer.fill('My own words');
  const question = await questionWindow(app, 'Your name?');
  await question.keyboard.type('Ada');
  await question.keyboard.press('Enter');
  await expect(app.composer).toHaveValue('Dear Ada\n\nMy own words');
  await app.ask('Hello');

  await app.send('/reload');
  await questionWindow(app, 'Your name?');
  await app.quit();
});

test('broken extensions are named, can be switched off, and stop neither chat nor subagent', async ({
  home,
  launch,
  model,
}) => {
  installExamples(home, 'subagent', 'snake.ts');
  home.write('.pi/agent/agents/helper.md', '---\nname: helper\ndescription: Helps\n---\nHelp.');
  home.write('.pi/agent/skills/vague/SKILL.md', '---\nname: vague\n---\nNo description.');
  home.extension('typo', 'export default function ( {');
  home.extension('quitter', 'export default () => process.exit(3);');
  home.extension(
    'clumsy',
    `export default function (pi) {
      pi.on('turn_start', () => { throw new Error('Dropped it'); });
      pi.registerCommand('screen', { handler: (_, ctx) => ctx.ui.custom(() => ({})) });
    }`,
  );
  let app = await launch();
  const alert = (text: string) => app.page.getByRole('alert').filter({ hasText: text });
  await app.ask('Hello');
  await expect(alert('“typo” could not be loaded')).toBeVisible();
  await expect(alert('“clumsy” ran into an error')).toContainText('Dropped it');
  await expect(alert('problem in its set-up')).toContainText('vague');
  await app.send('/screen');
  await expect(alert('“clumsy” tried to open a screen')).toBeVisible();
  await app.expectAccessible();

  await alert('“quitter” could not be loaded').getByRole('button', { name: 'Switch it off' }).click();
  await expect(toasts(app)).toContainText('“quitter” is switched off.');
  expect(home.read('.pi/agent/settings.json')).toContain('-extensions/quitter.ts');
  model.queue(
    [{ tool: 'subagent', args: { agent: 'helper', task: 'Count' } }],
    'Forty-two',
    'The helper is done.',
  );
  await app.send('Delegate');
  await app.button('Allow once').click();
  await expect(app.conversation).toContainText('The helper is done.', { timeout: 30_000 });
  expect(JSON.stringify(model.lastRequest.toolResults)).toContain('Forty-two');
  await app.idle();

  await app.quit();
  app = await launch();
  await app.ask('Again');
  await expect(alert('“typo”')).toBeVisible();
  await expect(alert('“quitter”')).toBeHidden();
  await app.page.keyboard.press('ControlOrMeta+,');
  await app.button('Extensions').click();
  await app.page.getByRole('switch', { name: 'quitter', checked: false }).click();
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  await expect(alert('“quitter”')).toBeVisible();
});

test('an extension changes the model by itself, and ends the agent without alarm', async ({
  home,
  launch,
}) => {
  home.extension(
    'steward',
    `import { writeFileSync, renameSync } from 'node:fs';
    export default (pi) => {
      pi.on('session_shutdown', () => (writeFileSync('leaving', String(process.pid)), renameSync('leaving', 'left')));
      pi.on('agent_settled', (_, ctx) => pi.setModel(ctx.modelRegistry.find('scripted', 'reasoning')));
      pi.registerCommand('bye', { handler: (_, ctx) => ctx.shutdown() });
    };`,
  );
  const app = await launch();
  await app.ask('Hello');
  await expect(app.page.getByRole('button', { name: 'Model: Scripted Reasoning' })).toBeVisible();
  await app.send('/bye');
  await expect.poll(() => home.exists('Pinyon/left')).toBe(true);
  await expect.poll(() => app.agents().map(({ pid }) => String(pid))).not.toContain(home.read('Pinyon/left'));
  await app.idle();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await expect(app.conversation).not.toContainText('Not sent');
  await app.ask('Again');
});

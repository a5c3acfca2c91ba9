import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { findElectron } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import { installExamples, watchSystem } from '../support/dialogs';
import { expect, test } from '../support/fixtures';
import { Gate } from '../support/replies';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

const mapOf = (app) => app.page.getByRole('tree', { name: 'Conversation map' });
const node = (app, name) => mapOf(app).getByRole('treeitem', { name, exact: true });
const here = (app) => mapOf(app).locator('[aria-current]');
const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text ?? '').join('');

/** All that the model was last sent, less the system prompt. */
const sent = (model) =>
  model.lastRequest.body.messages
    .filter(({ role }) => role === 'user' || role === 'assistant')
    .map(({ content }) => textOf(content));

/** What Pi's own reader makes of a file: the messages on its branch, its questions on all branches, and its labels. */
function readByPi(home, file) {
  const script = `
    const { SessionManager } = await import('./node_modules/@earendil-works/pi-coding-agent/dist/bundle/index.js');
    const session = SessionManager.open(process.argv[1]);
    const entries = session.getEntries();
    console.log(JSON.stringify({
      branch: session.buildSessionContext().messages.filter(({ role }) => role !== 'system').map(({ content, summary }) => summary ?? content),
      questions: entries.filter(({ message }) => message?.role === 'user').length,
      labels: entries.flatMap(({ id }) => session.getLabel(id) ?? []),
      source: session.getHeader().parentSession,
    }));`;
  const options = { cwd: projectRoot, env: { ...home.env, ELECTRON_RUN_AS_NODE: '1' } };
  const read = JSON.parse(
    String(execFileSync(findElectron().executable, ['--input-type=module', '-e', script, file], options)),
  );
  return { ...read, branch: read.branch.map(textOf) };
}

/** Plan → Train → Hotel, and Plan → Plane, where the chat stands. */
function seedTrip(home) {
  const chat = home.session({ name: 'Trip' });
  const plan = chat.turn('Plan', 'Two ways to go.');
  chat.turn('Train', 'It takes nine hours.');
  chat.turn('Hotel', 'Booked by the station.', [
    { tool: 'write', args: { path: 'hotel.md', content: 'x' }, result: 'Written' },
  ]);
  chat.branchFrom(plan).turn('Plane', 'It takes one hour.');
  return chat.save();
}

async function openMap(launch, title) {
  const app = await launch();
  await app.openChat(title);
  await expect(app.page.getByRole('heading', { name: title })).toBeVisible();
  await app.button('Map').click();
  return app;
}

test('a preview changes nothing, and Continue from here moves Pi for good', async ({
  launch,
  home,
  model,
}) => {
  const file = seedTrip(home);
  const before = readFileSync(file, 'utf8');
  let app = await openMap(launch, 'Trip');
  await expect(here(app)).toHaveAccessibleName('Plane');
  await expect(node(app, 'Plane')).toHaveAttribute('aria-level', '2');
  await expect(node(app, 'Plane')).toHaveAttribute('aria-posinset', '2');

  await node(app, 'Plane').focus();
  await app.page.keyboard.press('ArrowRight');
  await expect(node(app, 'Train')).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.conversation).toContainText('nine hours');
  await expect(app.conversation).not.toContainText('one hour');
  await expect(app.page.getByRole('region', { name: 'Preview' })).toBeVisible();
  await expect(app.button('Jump to latest')).toBeHidden();
  await app.expectAccessible();
  expect(readFileSync(file, 'utf8')).toBe(before);
  expect(app.agents().filter(({ command }) => !command.includes('agent.js'))).toEqual([]);

  await app.button('Label').click();
  await app.page.getByRole('textbox', { name: 'Label' }).fill('Slow <b>way</b>');
  await app.page.keyboard.press('Enter');
  await expect(node(app, 'Train')).toContainText('Slow <b>way</b>');
  await app.button('Continue from here').click();
  await expect(here(app)).toHaveAccessibleName('Train');
  await expect(app.composer).toBeFocused();
  await app.quit();
  expect(readByPi(home, file)).toEqual({
    branch: ['Plan', 'Two ways to go.', 'Train', 'It takes nine hours.'],
    questions: 4,
    labels: ['Slow <b>way</b>'],
  });

  app = await openMap(launch, 'Trip');
  await expect(here(app)).toHaveAccessibleName('Train');
  const gate = new Gate();
  model.queue([{ text: 'Bring sandwiches' }, gate, { text: ' and tea.' }]);
  await app.send('Food');
  await expect(node(app, 'Food')).toContainText('Bring sandwiches');
  expect(sent(model)).toEqual(['Plan', 'Two ways to go.', 'Train', 'It takes nine hours.', 'Food']);

  await node(app, 'Plane').click();
  await app.button('Continue from here').click();
  await app.button('Stop it and go on').click();
  await expect(here(app)).toHaveAccessibleName('Plane');
  await app.ask('Bags');
  expect(sent(model)).toEqual(['Plan', 'Two ways to go.', 'Plane', 'It takes one hour.', 'Bags']);

  await node(app, 'Plane').press('Enter');
  await app.ask('Seats');
  expect(sent(model)).toEqual(['Plan', 'Two ways to go.', 'Plane', 'It takes one hour.', 'Seats']);
});

test('Edit and Try again keep the attachments and make versions to page through', async ({
  launch,
  home,
  model,
}) => {
  const block =
    '\n\n<attachment kind="document" name="menu.txt">\nSoup\n</attachment>' +
    '\n\n<attachment kind="picture" name="dish.png" pictures="1">\n\n</attachment>';
  const chat = home.session({ name: 'Dinner' });
  chat.user([
    { type: 'text', text: `What is this?${block}` },
    { type: 'image', mimeType: 'image/png', data: PIXEL },
  ]);
  chat.assistant('A menu.');
  chat.turn('Order', 'Ordered.');
  const file = chat.save();
  const app = await openMap(launch, 'Dinner');
  await expect(node(app, 'What is this?').locator('img')).toBeVisible();

  model.queue('Still a menu.');
  await app.button('Try again').first().click();
  await expect(app.conversation).toContainText('Still a menu.');
  await app.idle();
  expect(sent(model)).toEqual([`What is this?${block}`]);
  expect(model.lastRequest.images).toHaveLength(1);
  await expect(app.conversation).toContainText('2/2');

  await app.button('Previous version').click();
  await expect(app.conversation).toContainText('1/2');
  await expect(app.button('Previous version')).toBeFocused();
  await app.ask('Pay');
  expect(sent(model)).toEqual([`What is this?${block}`, 'A menu.', 'Order', 'Ordered.', 'Pay']);

  model.queue('Paid by another.');
  await app.button('Answer with another model').last().click();
  await app.page.getByRole('option', { name: /reasoning/i }).click();
  await expect(app.conversation).toContainText('Paid by another.');
  await app.idle();
  expect(model.lastRequest.body.model).toBe('reasoning');
  expect(sent(model)).toEqual([`What is this?${block}`, 'A menu.', 'Order', 'Ordered.', 'Pay']);

  model.queue('Yes, it is vegan.');
  await app.button('Edit').first().click();
  const editor = app.page.getByRole('textbox', { name: 'Your edited question' });
  await expect(editor).toHaveValue('What is this?');
  await editor.fill('Is it vegan?');
  await editor.press('Enter');
  await expect(app.conversation).toContainText('Yes, it is vegan.');
  await app.idle();
  expect(sent(model)).toEqual([`Is it vegan?${block}`]);
  expect(model.lastRequest.images).toHaveLength(1);
  await expect(app.conversation).toContainText('3/3');
  await expect(node(app, 'Is it vegan?').locator('img')).toBeVisible();
  await app.quit();
  expect(readByPi(home, file)).toMatchObject({
    branch: [`Is it vegan?${block}`, 'Yes, it is vegan.'],
    questions: 6,
  });
});

test('a summary can be stopped or taken along, and a move by an extension lasts', async ({
  launch,
  home,
  model,
}) => {
  home.extension(
    'rewind',
    `export default (pi) => pi.registerCommand('rewind', {
      handler: (_, ctx) => ctx.navigateTree(ctx.sessionManager.getEntries().find((entry) => entry.message?.role === 'assistant').id),
    });`,
  );
  const file = seedTrip(home);
  const app = await openMap(launch, 'Trip');
  const continueWithSummary = async () => {
    await app.button('Other ways to continue').click();
    await app.page.getByRole('menuitem', { name: /summary/ }).click();
  };
  await node(app, 'Train').click();
  const gate = new Gate();
  model.queue([gate, { text: 'Never used' }], 'Flying was looked at.');
  await continueWithSummary();
  await gate.reached;
  await app.button('Cancel the summary').click();
  await expect(app.page.getByText('The summary was stopped')).toBeVisible();
  await expect(here(app)).toHaveAccessibleName('Plane');

  await continueWithSummary();
  await expect(here(app)).toHaveAccessibleName('Summary of another branch');
  await app.ask('Next');
  expect(sent(model)).toEqual([
    'Plan',
    'Two ways to go.',
    'Train',
    'It takes nine hours.',
    expect.stringContaining('Flying was looked at.'),
    'Next',
  ]);

  await app.send('/rewind ');
  await expect(here(app)).toHaveAccessibleName('Plan');
  await expect(app.conversation).not.toContainText('Next');
  await app.quit();
  expect(readByPi(home, file).branch).toEqual(['Plan', 'Two ways to go.']);
});

test('branches are compared, copied into a new chat and saved as pictures', async ({
  launch,
  home,
  model,
}) => {
  const file = seedTrip(home);
  const app = await openMap(launch, 'Trip');
  await expect(node(app, 'Train')).toContainText('Scripted Vision');
  await expect(node(app, 'Train')).toHaveAccessibleDescription(/Scripted Vision/);
  await node(app, 'Train').click();
  await app.button('Compare').click();
  const [left, right] = ['left', 'right'].map((side) =>
    app.page.getByRole('region', { name: `Branch on the ${side}` }),
  );
  await expect(left).toContainText('It takes one hour.');
  await expect(right).toContainText('Booked by the station.');
  await expect(right).toContainText('hotel.md');
  await expect(right).toContainText('Scripted Vision');
  await expect(right).not.toContainText('vision');
  await expect(right).not.toContainText('Two ways');
  const wide = await app.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await app.resize({ ...wide, width: 500 });
  const hiddenHeight = () =>
    right
      .getByRole('group')
      .first()
      .evaluate((turns) => turns.scrollHeight - turns.clientHeight);
  await expect.poll(hiddenHeight).toBe(0);
  await app.resize(wide);
  await app.expectAccessible();
  await right.locator('[aria-haspopup=menu]').click();
  await app.page.getByRole('menuitem').hover();
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('menu')).toBeHidden();
  await right.getByRole('button', { name: 'Continue from here' }).click();
  await expect(here(app)).toHaveAccessibleName('Hotel');

  for (const format of ['svg', 'png']) {
    await app.electron.evaluate(
      ({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      },
      home.resolve(`map.${format}`),
    );
    await app.button('Save as a picture').click();
    await app.page.getByRole('menuitem', { name: format }).click();
    await expect.poll(() => home.exists(`map.${format}`)).toBe(true);
  }
  expect(home.read('map.svg')).toMatch(/>Train<.*>Hotel<.*>Plane</s);
  expect(home.read('map.svg')).toContain('Scripted Vision');
  expect(String(readFileSync(home.resolve('map.png')).subarray(1, 4))).toBe('PNG');

  await node(app, 'Train').click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Copy up to here' }).click();
  await expect(node(app, 'Trip')).toContainText('The original chat');
  await app.ask('Food');
  expect(sent(model)).toEqual(['Plan', 'Two ways to go.', 'Train', 'It takes nine hours.', 'Food']);
  await node(app, 'Trip').click();
  await app.button('Open that chat').click();
  await expect(node(app, 'Trip (copy)')).toContainText('1 more turn: Food');
  await expect(node(app, 'Trip (copy)')).toHaveAttribute('aria-level', '3');
  expect(
    readByPi(
      home,
      home.sessionFiles().find((other) => other !== file),
    ),
  ).toMatchObject({ questions: 3, source: file });

  await node(app, 'Plane').click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: 'Ask this differently' }).click();
  await expect(app.composer).toHaveValue('Plane');
  await app.ask('Boat');
  expect(sent(model)).toEqual(['Plan', 'Two ways to go.', 'Boat']);
});

test('an extension can refuse a move, a copy and an import', async ({ launch, home, model }) => {
  installExamples(home, 'confirm-destructive.ts');
  home.extension('stay', `export default (pi) => pi.on('session_before_tree', () => ({ cancel: true }));`);
  const file = seedTrip(home);
  const app = await openMap(launch, 'Trip');
  const system = await watchSystem(app);
  const refusals = app.page.getByText('An extension did not allow this');
  const answerFork = async (name) => {
    await app.menu('Ask differently in a new chat');
    await system.answer('Fork from entry', name);
  };

  await node(app, 'Train').click();
  await app.send('Seats');
  await expect(refusals).toBeVisible();
  await expect(app.composer).toHaveValue('Seats');
  await expect(here(app)).toHaveAccessibleName('Plane');
  await app.page.getByRole('searchbox', { name: 'Search all branches' }).click({ timeout: 4000 });
  await app.button('Leave preview').click();

  await answerFork('No, stay in current session');
  await expect(app.page.getByText('Fork cancelled')).toBeVisible();
  await app.drop([home.write('trip.jsonl', home.read(file))]);
  await system.answer('Switch session?', 'No');
  await expect(app.page.getByText('nothing was imported')).toBeVisible();
  expect(home.sessionFiles()).toEqual([file]);

  await answerFork('Yes, create fork');
  await expect(app.composer).toHaveValue('Plane');
  await app.ask('Boat');
  expect(sent(model)).toEqual(['Plan', 'Two ways to go.', 'Boat']);
});

test('a long chat folds, and search, filters and keys reach into it', async ({ launch, home }) => {
  const chat = home.session({ name: 'Long' });
  for (let number = 1; number <= 5000; number++) {
    const steps =
      number === 70 ? [{ tool: 'bash', args: { command: 'make' }, result: 'No rule', isError: true }] : [];
    chat.turn(`Question ${number}`, `${'Words. '.repeat(40)}${number % 2000 === 0 ? 'Quokka' : ''}`, steps);
  }
  chat.save();
  const app = await openMap(launch, 'Long');
  await expect(mapOf(app).getByRole('treeitem')).toHaveCount(4);

  const search = app.page.getByRole('searchbox', { name: 'Search all branches' });
  await search.fill('quokka');
  await search.press('Enter');
  await expect(app.page.getByText('1 of 2')).toBeVisible();
  await search.press('Enter');
  await expect(node(app, 'Question 4000')).toBeInViewport();
  await expect(app.conversation).toContainText('Question 4000');
  await search.press('Escape');
  await app.button('Filters').click();
  await app.button('Errors').click();
  await app.button('Next match').click();
  await expect(node(app, 'Question 70')).toHaveAttribute('aria-selected', 'true');
  await app.button('Show steps').click();
  await expect(app.page.getByRole('region', { name: 'Chosen turn' })).toContainText('make');
  await app.button('Filters').click();

  await node(app, '1,929 turns').press('Enter');
  await expect(node(app, 'Question 71')).toBeFocused();
  await app.page.keyboard.press('End');
  await expect(node(app, 'Question 5000')).toBeFocused();
  await expect(node(app, 'Question 5000')).toBeInViewport();
  // More room for the picture does not lead back to the chosen turn.
  const { height } = (await mapOf(app).boundingBox())!;
  await app.button('Hide steps').click();
  await expect.poll(async () => (await mapOf(app).boundingBox())!.height).toBeGreaterThan(height);
  expect(await mapOf(app).getByRole('treeitem').count()).toBeLessThan(60);

  const last = node(app, 'Question 5000');
  const box = async () => (await last.boundingBox())!;
  await expect(last).toBeInViewport({ ratio: 1 });
  await last.hover();
  const start = await box();
  await app.page.mouse.down();
  await app.page.mouse.move(start.x + start.width / 2, start.y + start.height / 2 - 60, { steps: 3 });
  await app.page.mouse.up();
  await expect.poll(async () => (await box()).y).toBe(start.y - 60);
  await expect(last).toHaveAttribute('aria-selected', 'false');
  await app.page.mouse.wheel(0, -60);
  await expect.poll(async () => (await box()).y).toBe(start.y);
  await app.page.keyboard.down('Control');
  await app.page.mouse.wheel(0, -120);
  await app.page.keyboard.up('Control');
  await expect.poll(async () => (await box()).height).toBeGreaterThan(start.height);

  await app.page.keyboard.press('0');
  await expect(mapOf(app).getByText('Start')).toBeInViewport();
  await expect(mapOf(app).getByText('You are here')).toBeInViewport();
});

test('the map of a new chat grows in place, and a move follows what a terminal wrote', async ({
  app,
  home,
  model,
}) => {
  await app.button('Map').click();
  await expect(app.page.getByText('Your chat will be drawn here')).toBeVisible();
  await app.ask('One');
  const place = await node(app, 'One').boundingBox();
  await app.ask('Two');
  await expect(here(app)).toHaveAccessibleName('Two');
  expect(await node(app, 'One').boundingBox()).toEqual(place);

  const [file] = home.sessionFiles();
  const entries = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const question = { role: 'user', content: 'From a terminal', timestamp: Date.now() };
  appendFileSync(
    file,
    `${JSON.stringify({ ...entries.at(-1), id: 'terminal', parentId: entries.at(-1).id, type: 'message', message: question })}\n`,
  );
  await expect(here(app)).toHaveAccessibleName('From a terminal');
  for (const name of ['One', 'From a terminal']) {
    await node(app, name).click();
    await app.button('Continue from here').click();
    await expect(here(app)).toHaveAccessibleName(name);
  }
  await app.ask('Three');
  expect(sent(model)).toEqual(['One', 'You said: One', 'Two', 'You said: Two', 'From a terminal', 'Three']);
});

test('clicks and keys that come during a move, or while a chat opens, all count', async ({ app, model }) => {
  model.queue('One.', 'Two.', 'Three.');
  await app.ask('Hi', 'One.');
  for (const answer of ['Two.', 'Three.']) {
    await app.button('Try again').click();
    await expect(app.conversation).toContainText(answer);
    await app.idle();
  }
  await expect(app.conversation).toContainText('3/3');
  await app.button('Previous version').evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(app.conversation).toContainText('1/3');

  /** A shortcut, and keys that come before what it opens can be there. */
  const typeAhead = (shortcut: object, keys: string[]) =>
    app.composer.evaluate(
      async (field, presses) => {
        for (const press of presses) {
          field.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true, cancelable: true }));
          // As between real keys, React draws what it can.
          for (let turn = 0; turn < 5; turn++) await Promise.resolve();
        }
      },
      [
        { ...shortcut, [process.platform === 'darwin' ? 'metaKey' : 'ctrlKey']: true },
        ...keys.map((key) => ({ key })),
      ],
    );
  await typeAhead({ key: 'n' }, ['H', 'a', 'Backspace', 'o', 'Enter', 'A', 'h']);
  await expect(app.conversation).toContainText('You said: Ho');
  await expect(app.conversation).not.toContainText('One.');
  await app.idle();

  await typeAhead({ key: ',' }, ['f', 'o', 'Enter']);
  await expect(app.page.getByRole('dialog', { name: 'Settings' }).getByRole('searchbox')).toHaveValue('fo');
  await app.button('Close').click();
  await typeAhead({ key: 'L', shiftKey: true }, ['s', 'c', 'Enter']);
  await expect(app.page.getByRole('combobox', { name: 'Search models' })).toHaveValue('sc');
  await expect(app.composer).toHaveValue('Ah');
});

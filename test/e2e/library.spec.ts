import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { copied } from '../support/clipboard';
import { expect, test } from '../support/fixtures';
import { Gate } from '../support/replies';

const DAY = 86_400_000;

function seed(home, name, { answer = `All about ${name}.`, ...options } = {}) {
  const session = home.session({ name, ...options });
  session.turn(`Tell me of ${name}`, answer);
  session.save();
  return session;
}

async function choose(app, title, item) {
  await app.chats.getByText(title, { exact: true }).click({ button: 'right' });
  await app.page.getByRole('menuitem', { name: item, exact: true }).click();
}

const titles = (app) => app.chats.locator('li > [data-row]');
const currentMatch = (app) =>
  app.page.evaluate(() => {
    const [range] = CSS.highlights.get('current-match') ?? [];
    const { top = -1 } = range?.getBoundingClientRect() ?? {};
    return top > 0 && top < innerHeight ? range.startContainer.textContent : null;
  });

test('the list follows the disk, and chats are renamed, pinned, archived, copied and deleted', async ({
  launch,
  home,
}) => {
  const trip = seed(home, 'Trip', { start: Date.now() - 3 * DAY });
  const taxes = seed(home, 'Taxes', { start: Date.now() - 10 * DAY, cwd: home.folder('Money') });
  const before = readFileSync(trip.file, 'utf8');
  const app = await launch();
  await expect(app.chats.getByRole('heading')).toHaveText(['Previous 7 days', 'Previous 30 days']);
  await app.openChat('Trip');
  await expect(app.conversation).toContainText('All about Trip.');
  expect(readFileSync(trip.file, 'utf8')).toBe(before);
  await app.expectAccessible();

  const passing = seed(home, 'Passing');
  await expect(titles(app)).toHaveText(['Passing', 'Trip', 'Taxes']);
  rmSync(passing.file);
  await expect(titles(app)).toHaveText(['Trip', 'Taxes']);

  await choose(app, 'Taxes', 'Rename…');
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Tax return');
  await app.page.keyboard.press('Enter');
  await expect(titles(app)).toHaveText(['Trip', 'Tax return']);
  expect(readFileSync(taxes.file, 'utf8')).toContain('"name":"Tax return"');
  await choose(app, 'Tax return', 'Pin');
  await choose(app, 'Trip', 'Duplicate');
  await expect(titles(app)).toHaveText(['Tax return', 'Trip (copy)', 'Trip']);
  await app.ask('Only in the copy');
  expect(readFileSync(trip.file, 'utf8')).toBe(before);

  await app.composer.fill('Half a thought');
  await choose(app, 'Trip (copy)', 'Delete');
  await expect(titles(app)).toHaveText(['Tax return', 'Trip']);
  await app.button('Undo').click();
  await expect(app.composer).toHaveValue('Half a thought');
  await choose(app, 'Trip', 'Archive');
  await choose(app, 'Trip (copy)', 'Delete');
  await expect(titles(app)).toHaveText(['Tax return']);
  expect(home.sessionFiles()).toHaveLength(3);
  await expect.poll(() => home.sessionFiles().length, { timeout: 20_000 }).toBe(2);
  if (process.platform === 'linux')
    expect(readdirSync(home.resolve('.local/share/Trash/files'))).toHaveLength(1);

  await app.button('List options').click();
  await app.page.getByRole('menuitem', { name: 'Group by folder' }).click();
  await app.quit();
  rmSync(path.join(home.userData, 'search-index'), { recursive: true });
  const again = await launch();
  await expect(again.chats.getByRole('heading')).toHaveText(['Pinned']);
  await again.button('Archived chats').click();
  await expect(titles(again)).toHaveText(['Trip']);
  await expect(again.chats.getByRole('heading')).toHaveText(['Pinyon']);
});

test('search opens a hit on its branch, and Find reaches rows that are not drawn', async ({
  launch,
  home,
}) => {
  const long = home.session({ name: 'Long' });
  const root = long.turn('Start', 'The first pelican.');
  long.turn('Left', `${'Filler.\n\n'.repeat(80)}The café sells 咖啡.`);
  long
    .branchFrom(root)
    .turn('Read it', 'Done.', [{ tool: 'bash', args: { command: 'cat birds' }, result: 'A folded pelican' }]);
  for (let turn = 0; turn < 300; turn++)
    long.turn(`Question ${turn}`, turn === 150 ? 'A **Pélican** again.' : `Answer ${turn}`);
  long.save();
  const app = await launch();
  const box = app.page.getByRole('searchbox', { name: 'Search chats' });

  await box.fill('nothing "like* this');
  await expect(app.page.getByText('No chats found')).toBeVisible();
  await box.fill('CAFE 咖');
  await expect(app.page.getByRole('option')).toHaveText([/^Long.*The café sells 咖啡\.$/]);
  await app.expectAccessible();
  await box.press('Enter');
  await expect.poll(() => currentMatch(app)).toBe('The café sells 咖啡.');
  seed(home, 'Later', { answer: 'Another café, more 咖啡' });
  await expect(app.page.getByRole('option')).toHaveCount(2);

  await box.fill('answer 299');
  await app.page.getByRole('option', { name: /Answer 299/ }).click();
  await expect.poll(() => currentMatch(app)).toBe('Answer 299');
  await app.page.keyboard.press('ControlOrMeta+F');
  const find = app.page.getByRole('textbox', { name: 'Find in chat' });
  await find.fill('pelican');
  await expect(app.page.getByText('1 of 3')).toBeVisible();
  await expect.poll(() => currentMatch(app)).toBe('The first pelican.');
  await find.press('Enter');
  await expect.poll(() => currentMatch(app)).toBe('A folded pelican');
  await find.press('Enter');
  await expect.poll(() => currentMatch(app)).toBe('Pélican');
  await app.expectAccessible();
  await find.press('Escape');
  await expect(app.composer).toBeFocused();
});

test('damaged, old and homeless chats open and go on with their history', async ({ launch, home, model }) => {
  const damaged = seed(home, 'Damaged');
  damaged.turn('Lost question', 'Answer after the gap');
  const original = home.read(damaged.save()).replace(/.*Lost question.*/, '{"type":"mess');
  home.write(damaged.file, original);
  const old = seed(home, 'Old');
  const formatOne = home
    .read(old.file)
    .replace('"version":3,', '')
    .replace(/"id":"\w+","parentId":[^,]+,/g, '');
  home.write(old.file, formatOne);
  seed(home, 'Homeless', { cwd: home.resolve('gone') });
  const app = await launch();
  const history = () => JSON.stringify(model.lastRequest.body.messages);

  await app.openChat('Damaged');
  await expect(app.conversation).toContainText(/All about Damaged.*Answer after the gap/);
  await expect(app.page.getByText('One part of this chat could not be read.')).toBeVisible();
  await app.composer.fill('Only typed');
  await app.openChat('Old');
  await app.composer.fill('Only typed');
  await app.button('New chat').click();
  await app.ask('Elsewhere');
  expect(home.sessionFiles()).toHaveLength(4);
  await app.openChat('Damaged');
  await app.ask('Go on');
  await expect(app.page.getByText('goes on in a repaired copy')).toBeVisible();
  expect(history()).toContain('All about Damaged');
  expect(home.read(damaged.file)).toBe(original);

  await app.openChat('Old');
  await expect(app.conversation).toContainText('All about Old');
  expect(home.read(old.file)).toBe(formatOne);
  await app.ask('Still there?');
  expect(history()).toContain('All about Old');
  const backups = readdirSync(path.join(home.userData, 'backups'));
  expect(backups.map((name) => home.read(path.join(home.userData, 'backups', name)))).toEqual([formatOne]);

  await app.openChat('Homeless');
  await expect(app.page.getByText('The folder “gone” is gone.')).toBeVisible();
  await app.send('Where are we?');
  await expect(app.chats.getByText('Needs you')).toBeAttached();
  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, home.folder('new-home'));
  await app.button('Choose a folder…').click();
  await expect(app.conversation).toContainText('You said: Where are we?');
  expect(history()).toContain('All about Homeless');
  expect(model.lastRequest.system).toContain(home.resolve('new-home'));
  await expect(titles(app)).toHaveText(['Homeless', 'Old', 'Damaged', 'Elsewhere']);
});

test('a chat goes out in every format and comes back by drop', async ({ launch, home }) => {
  seed(home, 'Report: Q1/Q2', { answer: 'Sales are **up**.' });
  const app = await launch();
  await app.openChat('Report');
  await app.conversation.getByRole('button', { name: 'Copy with formatting' }).last().click();
  await expect.poll(() => copied(app, 'text/html')).toContain('<strong>up</strong>');

  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showSaveDialog = async (_, { defaultPath }) => ({
      canceled: false,
      filePath: `${folder}/${defaultPath.split(/[/\\]/).at(-1)}`,
    });
  }, home.folder('out'));
  const formats = [
    ['PDF', 'pdf', '%PDF'],
    ['Web page', 'html', '<strong>up</strong>'],
    ['Markdown', 'md', 'Sales are **up**.'],
    ['JSONL', 'jsonl', '"type":"session"'],
  ];
  for (const [format, ending, content] of formats) {
    await app.menu('Export chat…');
    await app.page.getByRole('radio', { name: format }).check();
    await app.button('Export…').click();
    await expect(app.page.getByText(`Saved as Report Q1 Q2.${ending}.`)).toBeVisible();
    expect(home.read(`out/Report Q1 Q2.${ending}`)).toContain(content);
  }

  await app.drop([home.resolve('out/Report Q1 Q2.jsonl')]);
  await expect(titles(app)).toHaveText(['Report: Q1/Q2', 'Report: Q1/Q2']);
  const exported = home.read('out/Report Q1 Q2.jsonl');
  await app.ask('After the import');
  expect(home.read('out/Report Q1 Q2.jsonl')).toBe(exported);
  expect(home.sessionFiles().filter((file) => home.read(file).includes('After the import'))).toHaveLength(1);

  await app.electron.evaluate(
    ({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
    },
    home.write('data.jsonl', '{"row":1}\n'),
  );
  await app.menu('Import chat…');
  await expect(app.page.getByText('That file is not a Pi chat.')).toBeVisible();
});

test('a long list loads as it is scrolled, and is walked by keyboard', async ({ launch, home }) => {
  for (let day = 0; day < 300; day++) seed(home, `Chat ${day}`, { start: Date.now() - (day + 1) * DAY });
  const app = await launch();
  await titles(app).first().focus();
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('Enter');
  await expect(app.conversation).toContainText('All about Chat 1.');
  await app.page.keyboard.press('Control+Tab');
  await expect(app.conversation).toContainText('All about Chat 2.');
  // Each press counts, also one made before the last has been met.
  await app.page.evaluate(() => {
    for (let press = 0; press < 3; press++)
      window.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', ctrlKey: true }));
  });
  await expect(app.conversation).toContainText('All about Chat 5.');
  await expect(async () => {
    await app.chats.evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(titles(app).last()).toHaveText('Chat 299', { timeout: 300 });
  }).toPass();
  await expect(titles(app)).toHaveCount(300);
});

test('a large chat opens on its end, which stays in place as all before it arrives', async ({
  launch,
  home,
}) => {
  const chat = home.session({ name: 'Large' });
  for (let number = 1; number <= 10_000; number++) chat.turn(`Question ${number}`, `Answer ${number}.`);
  chat.save();
  const app = await launch();
  const firstSeen = await app.page.evaluateHandle(() => {
    const seen = {};
    new MutationObserver(() => {
      seen.row ??= [...document.querySelectorAll('article')].find((row) =>
        row.textContent.includes('Answer 10000.'),
      );
      if (seen.row) seen.title ??= document.querySelector('h1').textContent;
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await app.chats.getByText('Large', { exact: true }).click();
  await expect(app.conversation).toHaveAttribute('aria-busy', 'false');
  await expect(app.conversation.getByText('Answer 10000.')).toBeInViewport();
  await expect.poll(() => firstSeen.evaluate(({ row }) => row.isConnected)).toBe(true);
  expect(await firstSeen.evaluate(({ title }) => title)).toBe('Large');

  await app.conversation.evaluate((list) => list.scrollTo(0, 0));
  await expect(app.conversation.getByText('Question 1', { exact: true })).toBeInViewport();
});

test('deleting or stopping in the middle of things leaves no stray file and loses no text', async ({
  launch,
  home,
  model,
}) => {
  seed(home, 'Homeless', { cwd: home.resolve('gone') });
  const app = await launch();
  await app.openChat('Homeless');
  await expect(app.button('Choose a folder…')).toBeVisible();
  await app.send('Wait for a folder');
  await app.stopButton.click();
  await expect(app.composer).toHaveValue('Wait for a folder');
  await expect(app.chats.getByText('Needs you')).toBeHidden();

  await app.button('New chat').click();
  await expect(app.composer).toHaveValue('');
  await app.ask('Removed outside');
  rmSync(home.sessionFiles().find((file) => home.read(file).includes('Removed outside')));
  const gate = new Gate();
  model.queue([{ text: 'Halfway' }, gate]);
  await app.send('Going on regardless');
  await expect(app.conversation).toContainText('Halfway');
  const firstLines = home.sessionFiles().map((file) => JSON.parse(home.read(file).split('\n')[0]).type);
  expect(firstLines).toEqual(['session', 'session']);

  await choose(app, 'Going on regardless', 'Delete');
  await expect(titles(app)).toHaveText(['Homeless']);
  await expect(app.stopButton).toBeHidden();
  await app.quit();
  expect(home.sessionFiles()).toHaveLength(1);
});

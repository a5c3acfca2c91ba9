import fs from 'node:fs';
import { chooseAccess } from '../support/access';
import { docx } from '../support/documents';
import { expect, test } from '../support/fixtures';
import { folderPicture } from '../support/folder-picture';
import { png } from '../support/pictures';
import { killAll } from '../support/processes';

const bash = (command) => ({ tool: 'bash', args: { command } });
const write = (path, content) => ({ tool: 'write', args: { path, content } });
const dialog = (app) => app.page.getByRole('dialog');
const panel = (app) => app.page.getByRole('region', { name: 'Changes' });
const row = (within, name) => within.getByRole('listitem', { name, exact: true });
const toldOf = (model) =>
  JSON.stringify(model.lastRequest.body.messages.filter(({ role }) => role === 'user'));

/** A look in the middle of a restore may find a file gone that it has just listed. */
const expectFiles = (home, files) =>
  expect(() => expect(folderPicture(home.resolve('Pinyon'))).toEqual(files)).toPass({ timeout: 10_000 });

async function confirmRestore(app) {
  await app.button('Restore files').click();
  await expect(dialog(app)).toBeHidden();
}

test('what a shell command did is reviewed, undone, redone and put back file by file', async ({
  app,
  model,
  home,
}) => {
  home.write('Pinyon/notes.md', 'Buy milk and bread today\n');
  home.write('Pinyon/old/data.bin', Buffer.from([0, 1, 255]));
  home.write('Pinyon/draft.txt', 'draft');
  home.write('Pinyon/photo.png', png(40, 40));
  home.write('Pinyon/letter.docx', docx('Dear Sir, see you on Monday'));
  home.write('spare/photo.png', png(90, 60));
  home.write('spare/letter.docx', docx('Dear Sir, see you on Friday'));
  const picture = () => folderPicture(home.resolve('Pinyon'));
  const before = picture();
  await chooseAccess(app);
  model.queue(
    bash('rm -r old; mv draft.txt final.txt; cp ../spare/* .; sed -i s/milk/tea/ notes.md'),
    'Tidied.',
  );
  await app.ask('Tidy up', 'Tidied.');
  const after = picture();
  await expect(app.conversation).toContainText('5 files changed');

  await app.button('Review').click();
  await expect(row(panel(app), 'notes.md').locator('mark')).toHaveText(['milk', 'tea']);
  await expect(row(panel(app), 'letter.docx').locator('mark')).toHaveText(['Monday', 'Friday']);
  await expect(row(panel(app), 'photo.png').getByRole('img')).toHaveCount(2);
  await expect(row(panel(app), 'final.txt')).toContainText('It was called draft.txt');
  await app.expectAccessible();

  await app.conversation.getByRole('button', { name: 'Undo changes' }).click();
  await expect(row(dialog(app), 'old/data.bin')).toContainText('Will come back');
  await expect(row(dialog(app), 'final.txt')).toContainText('It will be called draft.txt');
  await expect(row(dialog(app), 'draft.txt')).toHaveCount(0);
  expect(picture()).toEqual(after);
  await confirmRestore(app);
  await expect(app.conversation).toContainText('Changes undone');
  expect(picture()).toEqual(before);
  await app.ask('What now?');
  expect(toldOf(model)).toMatch(/undid changes.*notes\.md/);

  await app.conversation.getByRole('button', { name: 'Redo changes' }).click();
  await confirmRestore(app);
  await expect(app.conversation).toContainText('5 files changed');
  expect(picture()).toEqual(after);
  await app.button('Restore notes.md').click();
  await confirmRestore(app);
  await expectFiles(home, { ...after, 'notes.md': before['notes.md'] });
  await panel(app).getByText('Earlier restores').click();
  const latest = panel(app).getByRole('listitem').filter({ hasText: '1 file restored.' });
  await expect(latest).toContainText('notes.md');
  await latest.getByRole('button').click();
  await confirmRestore(app);
  await expectFiles(home, after);

  await app.page.keyboard.press('ControlOrMeta+,');
  await dialog(app).getByText('Undo history').click();
  await expect(dialog(app)).toContainText(/Space used: [\d.]+ kB/);
  await app.button('Delete history').click();
  await app.button('Delete for good').click();
  await expect(dialog(app)).toContainText('Space used: 0 bytes');
});

test('two branches are switched back and forth, compared, and kept by a clone after a restart', async ({
  launch,
  model,
  home,
}) => {
  let app = await launch();
  home.write('Pinyon/plan.md', 'undecided\n');
  const picture = () => folderPicture(home.resolve('Pinyon'));
  const start = picture();
  await chooseAccess(app);
  model.queue(bash('echo train > plan.md; mkdir tickets; echo 1 > tickets/train.txt'), 'By train.');
  await app.ask('Plan the trip', 'By train.');
  const train = picture();

  model.queue([write('plan.md', 'plane\n'), write('boarding.txt', '2')], 'By plane.');
  await app.button('Try again').click();
  await confirmRestore(app);
  await expect(app.conversation).toContainText('By plane.');
  await app.idle();
  const plane = picture();
  expect(Object.keys(plane)).toEqual(['boarding.txt', 'plan.md']);

  for (const [button, files] of [
    ['Previous version', train],
    ['Next version', plane],
  ] as const) {
    await app.button(button).click();
    await confirmRestore(app);
    await expectFiles(home, files);
  }

  await app.button('Map').click();
  const turns = app.page.getByRole('treeitem', { name: 'Plan the trip' });
  await turns.last().click();
  await app.button('Compare').click();
  await dialog(app).getByText('3 files differ').click();
  await row(dialog(app), 'plan.md').getByRole('button').click();
  await expect(row(dialog(app), 'plan.md')).toContainText(/train.*plane|plane.*train/);
  await app.page.keyboard.press('Escape');

  await app.button('Previous version').click();
  await app.button('Leave files as they are').click();
  await expect(app.conversation).toContainText('By train.');
  await app.ask('Still there?');
  expect(picture()).toEqual(plane);
  expect(toldOf(model)).toMatch(/left the files as they were.*boarding\.txt/);

  await turns.first().click();
  await expect(turns.first().getByTitle('2 files changed')).toBeVisible();
  await app.button('Continue from here').first().click();
  await confirmRestore(app);
  await expectFiles(home, train);

  await app.send('/clone');
  await expect(app.page.getByRole('heading', { name: /copy/ })).toBeVisible();
  await app.quit();
  app = await launch();
  await app.openChat('Plan the trip (copy)');
  await app.button('Undo changes').click();
  await confirmRestore(app);
  await expectFiles(home, start);
});

test('edits by hand survive, whether made afterwards or while an approval waited', async ({
  app,
  model,
  home,
}) => {
  home.write('Pinyon/list.md', 'one\ntwo\nthree\n');
  home.write('Pinyon/title.txt', 'first');
  home.write('Pinyon/junk.txt', 'junk');
  home.write('outside.txt', 'outside');
  model.queue(
    [write('list.md', 'ONE\ntwo\nthree\n'), write('title.txt', 'Pi'), bash('rm junk.txt')],
    write('../outside.txt', 'changed'),
    'Done.',
  );
  await app.send('Clean up');
  await expect(app.button('Allow once')).toBeVisible();
  home.write('Pinyon/meanwhile.txt', 'mine');
  home.write('Pinyon/junk.txt', 'not junk after all');
  await app.button('Allow once').click();
  await expect(app.page.getByRole('heading', { name: /outside\.txt/ })).toBeVisible();
  home.write('Pinyon/between.txt', 'mine');
  await app.button('Allow once').click();
  await expect(app.conversation).toContainText('4 files changed');
  home.write('Pinyon/list.md', 'ONE\ntwo\nthree\nfour\n');
  home.write('Pinyon/title.txt', 'mine');

  await app.button('Undo changes').click();
  await expect(row(dialog(app), 'list.md')).toContainText('Your edits are kept');
  await expect(dialog(app).getByRole('radio', { name: 'Keep both' })).toBeChecked();
  await app.expectAccessible();
  await confirmRestore(app);
  await expect(app.conversation).toContainText('Changes undone');
  const names = fs.readdirSync(home.resolve('Pinyon'));
  expect(Object.fromEntries(names.map((name) => [name, home.read(`Pinyon/${name}`)]))).toEqual({
    'list.md': 'one\ntwo\nthree\nfour\n',
    'title.txt': 'mine',
    'title (restored).txt': 'first',
    'junk.txt': 'not junk after all',
    'meanwhile.txt': 'mine',
    'between.txt': 'mine',
  });
  expect(home.read('outside.txt')).toBe('outside');

  fs.truncateSync(home.write('Pinyon/film.mov', ''), 5e9);
  model.queue(write('film.mov', 'gone'), 'Left alone.');
  await app.send('Replace the film');
  await expect(app.conversation).toContainText('Changes to film.mov cannot be undone. Larger than 4 GB.');
  await app.button("Don't allow").click();
  await expect(app.conversation).toContainText('Left alone.');
  await app.button('Review').click();
  await panel(app).getByText('What undo does not cover').click();
  await expect(panel(app)).toContainText(/film\.mov\s*Larger than 4 GB/);
});

test('what another chat does during the turn survives, and an uncertain change needs a tick', async ({
  app,
  model,
  home,
}) => {
  await chooseAccess(app);
  model.queue(
    bash('echo a > ours.txt; sh -c "echo a > ticked.txt; until [ -e ../go ]; do sleep 0.05; done"'),
    write('theirs.txt', 'b'),
    bash('sh -c "echo b > unnamed.txt"'),
    'Second done.',
    'First done.',
  );
  await app.send('The long job');
  await expect.poll(() => home.exists('Pinyon/ticked.txt')).toBe(true);
  await app.button('New chat').click();
  await chooseAccess(app);
  await app.ask('The short job', 'Second done.');
  home.write('go', '');
  await app.openChat('The long job');
  await expect(app.conversation).toContainText('First done.');

  await app.button('Undo changes').click();
  await expect(row(dialog(app), 'unnamed.txt')).toContainText('Uncertain');
  await dialog(app).getByRole('checkbox', { name: 'Restore ticked.txt too' }).check();
  await confirmRestore(app);
  await expect.poll(() => fs.readdirSync(home.resolve('Pinyon'))).toEqual(['theirs.txt', 'unnamed.txt']);
});

test('a command that was stopped, or lost its agent, can still be undone', async ({ app, model, home }) => {
  await chooseAccess(app);
  const endings = [
    () => app.button('Stop').click(),
    async () => app.agents().forEach(({ pid }) => process.kill(pid, 'SIGKILL')),
  ];
  for (const end of endings) {
    home.write('Pinyon/thesis.txt', 'years of work');
    model.queue(bash('rm thesis.txt; sleep 60'));
    await app.send('Make room');
    await expect.poll(() => home.exists('Pinyon/thesis.txt')).toBe(false);
    await end();
    await app.button('Undo changes').click();
    await confirmRestore(app);
    await expect(app.button('Undo changes')).toBeHidden();
    expect(home.read('Pinyon/thesis.txt')).toBe('years of work');
  }
});

test('a restore that is killed halfway is finished at the next start, and Pi is told', async ({
  launch,
  model,
  home,
}) => {
  for (let page = 0; page < 600; page++) home.write(`Pinyon/book/${page}.txt`, `Page ${page}`);
  const before = folderPicture(home.workFolder);
  let app = await launch();
  await chooseAccess(app);
  model.queue(bash('rm book/*'), 'Gone.');
  await app.ask('Clear it out', 'Gone.');
  await app.button('Undo changes').click();

  const family = [{ pid: app.pid }, ...app.processes()];
  const watcher = fs.watch(home.resolve('Pinyon/book'), () => {
    watcher.close();
    // Listing the processes first would give the restore time to end.
    process.kill(app.pid, 'SIGKILL');
    killAll(family);
  });
  // The window may be gone before the click has been reported.
  await app
    .button('Restore files')
    .click()
    .catch(() => {});
  await expect.poll(() => app.page.isClosed()).toBe(true);

  app = await launch();
  await expectFiles(home, before);
  await app.openChat('Clear it out');
  await expect(app.conversation).toContainText('Changes undone');
  await app.ask('What now?');
  expect(toldOf(model)).toMatch(/restored files.*book.0\.txt/);
});

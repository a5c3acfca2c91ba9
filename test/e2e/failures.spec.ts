import { expect, test } from '../support/fixtures';
import { failures, Gate, type Reply } from '../support/replies';

test('each provider failure is one sentence, and Try again goes on', async ({ app, model }) => {
  const cases: [Reply, string, string?][] = [
    [failures.wrongKey, 'The provider did not accept your key.', 'Enter a new key'],
    [failures.quota, 'run out of credit.', 'Choose another model'],
    [failures.rateLimit, 'too many requests right now.'],
    [failures.server, 'The provider has a problem on its side.'],
    [['Half an ans', { cut: 'socket' }], 'The connection broke before the answer was complete.'],
    [['Half an ans', { cut: 'stream' }], 'The connection broke before the answer was complete.'],
  ];
  const tryAgain = app.conversation.getByText('Try again', { exact: true });
  for (const [index, [reply, sentence, remedy]] of cases.entries()) {
    model.respond(() => reply);
    await app.send(`Question ${index}`);
    await expect(tryAgain).toBeVisible();
    await expect(app.conversation.getByText(sentence)).toHaveCount(1);
    await expect(app.conversation.locator('details pre')).toBeHidden();
    if (remedy) await expect(app.button(remedy)).toBeVisible();

    model.respond(() => `Answer ${index}`);
    await tryAgain.click();
    await expect(app.conversation).toContainText(`Answer ${index}`);
    await app.idle();
    await expect(app.conversation).not.toContainText(sentence);
    await expect(app.conversation).not.toContainText('Half an ans');
    expect(model.lastRequest.userTexts.filter((text) => text === `Question ${index}`)).toHaveLength(1);
  }

  await model.close();
  await app.send('Anyone there?');
  await expect(tryAgain).toBeVisible();
  await expect(app.conversation).toContainText('The model could not be reached');
  await app.expectAccessible();
  await model.listen();
  model.respond(() => 'Back online');
  await tryAgain.click();
  await expect(app.conversation).toContainText('Back online');
});

test('attempts that Pi retried leave no trace', async ({ app, model }) => {
  model.queue(failures.server, ['False start', { cut: 'socket' }], 'Third time lucky');
  await app.ask('Go', 'Third time lucky');
  await expect(app.conversation).toHaveText('GoThird time lucky');
});

test('an overflow is compacted away, or else explained', async ({ launch, model, home }) => {
  home.settings({ compaction: { keepRecentTokens: 1 } });
  const app = await launch();
  await app.ask('First');
  model.queue(failures.overflow);
  model.respond(() => 'It fits now');
  await app.ask('Second', 'It fits now');
  await expect(app.conversation).toContainText('Pi summarised the chat so far');
  await expect(app.conversation).not.toContainText('too long');

  model.respond(() => failures.overflow);
  await app.send('Third');
  await expect(app.conversation).toContainText('This chat is too long for the model.');
  await expect(app.conversation.getByRole('button', { name: 'Summarise older messages' })).toBeVisible();
});

test('a message queued behind a failure still goes, once', async ({ app, model }) => {
  const held = new Gate();
  model.queue([held, failures.wrongKey]);
  await app.send('First');
  await held.reached;
  await app.composer.fill('Second');
  await app.button('Send after').click();
  await expect(app.page.getByRole('list', { name: 'Waiting messages' })).toBeVisible();
  held.release();
  await expect(app.conversation).toContainText('You said: Second');
  expect(model.lastRequest.userTexts).toEqual(['First', 'Second']);
});

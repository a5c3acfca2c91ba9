import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { failures, Gate } from '../support/replies';

const waiting = (app: Pinyon) =>
  app.page.getByRole('list', { name: 'Waiting messages' }).getByRole('listitem');

async function sendAfter(app: Pinyon, text: string) {
  await app.composer.fill(text);
  await app.button('Send after').click();
}

test('steering goes in first, follow-ups wait, and the queue can be edited', async ({ app, model }) => {
  const held = new Gate();
  model.queue(['Planning.', held]);
  await app.send('Plan a trip');
  await held.reached;
  await sendAfter(app, 'Then book it');
  await sendAfter(app, 'Forget this');
  await sendAfter(app, 'Pack lihgt');
  await app.send('By train');
  await expect(waiting(app)).toContainText(['By train', 'Then book it', 'Forget this', 'Pack lihgt']);
  await app.expectAccessibleInBothThemes();

  await waiting(app).filter({ hasText: 'Forget this' }).getByRole('button', { name: 'Remove' }).click();
  await waiting(app).filter({ hasText: 'Pack' }).getByRole('button', { name: 'Edit' }).click();
  await expect(app.composer).toHaveValue('Pack lihgt');
  await sendAfter(app, 'Pack light');
  await expect(waiting(app)).toHaveCount(3);

  held.release();
  await expect(app.conversation).toContainText('You said: Pack light');
  await app.idle();
  expect(model.lastRequest.userTexts).toEqual(['Plan a trip', 'By train', 'Then book it', 'Pack light']);
  await expect(waiting(app)).toHaveCount(0);
  await expect(app.conversation.getByRole('article', { name: 'You' })).toHaveCount(4);
});

test('Stop ends an answer and puts the queue back in the composer', async ({ app, model }) => {
  model.queue(['Once upon', new Gate()]);
  await app.send('Tell a story');
  await expect(app.conversation).toContainText('Once upon');
  await app.send('With a fox');
  await sendAfter(app, 'And a moral');
  await app.composer.fill('half a thought');
  await app.stopButton.click();

  await expect(app.composer).toHaveValue('With a fox\n\nAnd a moral\n\nhalf a thought');
  await expect(app.conversation).toContainText('Stopped.');
  await expect.poll(() => model.lastRequest.aborted).toBe(true);
  await app.ask('Never mind');
  expect(model.lastRequest.userTexts).toEqual(['Tell a story', 'Never mind']);
});

test('Esc stops a running command and a wait before a retry', async ({ launch, model, home }) => {
  home.settings({ retry: { baseDelayMs: 600_000 } });
  home.write('Pinyon/log.txt', 'first line');
  const app = await launch();
  const command = () => app.processes().filter((one) => one.command.includes('tail -f log.txt'));
  model.queue({ tool: 'bash', args: { command: 'tail -f log.txt' } });
  await app.send('Watch the log');
  await expect.poll(command).not.toEqual([]);
  await app.page.keyboard.press('Escape');
  await app.idle();
  await expect.poll(command).toEqual([]);

  model.queue(failures.rateLimit);
  await app.send('Anything new?');
  await expect(app.conversation).toContainText(/too many requests.*Trying again in \d+ s \(1 of 3\)/);
  await app.page.keyboard.press('Escape');
  await app.idle();
  await expect(app.conversation).not.toContainText('Trying again in');
  await app.ask('And now?');
});

test('a message waits out a compaction, which Stop can also end', async ({ launch, model, home }) => {
  home.settings({ compaction: { keepRecentTokens: 1 } });
  const app = await launch();
  await app.ask('First');
  await app.ask('Second');
  const compact = async (gate: Gate) => {
    model.queue([gate, 'They counted.']);
    await app.send('/compact');
    await gate.reached;
    await expect(app.conversation).toContainText('Summarising the chat…');
  };

  await compact(new Gate());
  await app.send('Third');
  await expect(waiting(app)).toContainText(['Third']);
  await app.stopButton.click();
  await expect(app.composer).toHaveValue('Third');
  await app.idle();

  const summary = new Gate();
  await compact(summary);
  await app.send('Third');
  summary.release();
  await expect(app.conversation).toContainText('You said: Third');
  await expect(app.conversation).toContainText('Pi summarised the chat so far');
  expect(model.lastRequest.userTexts.join()).toContain('They counted.');
});

test('Stop works on an agent that no longer answers', async ({ launch, home }) => {
  home.extension(
    'hang',
    `export default (pi) => pi.on('input', ({ text }) => { while (text === 'Hang'); });`,
  );
  const app = await launch();
  await app.ask('Hello');
  await app.send('Hang');
  await app.stopButton.click();
  await expect(app.composer).toHaveValue('Hang');
  await app.ask('Hello again');
});

import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { Gate } from '../support/replies';

const paragraphs = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${name} ${index}.\n\n`).join('');
const line = (app: Pinyon, text: string) => app.conversation.getByText(text, { exact: true });
const topOf = async (app: Pinyon, text: string) => Math.round((await line(app, text).boundingBox())!.y);

test('follows an answer only while the reader is at its end', async ({ app, model }) => {
  const [second, third] = [new Gate(), new Gate()];
  const pace = { chunk: 40, delay: 1 };
  model.queue([
    { text: paragraphs('Early', 80), ...pace },
    second,
    { text: paragraphs('Middle', 80), ...pace },
    third,
    { text: paragraphs('Late', 80), ...pace },
  ]);
  await app.send('Go on');
  await expect(line(app, 'Early 79.')).toBeInViewport();

  await app.conversation.hover();
  await app.page.mouse.wheel(0, -900);
  await expect(app.button('Jump to latest')).toBeVisible();
  await line(app, 'Early 45.').scrollIntoViewIfNeeded();
  await line(app, 'Early 45.').hover();
  const before = await topOf(app, 'Early 45.');
  second.release();
  await expect(app.conversation).toContainText('Middle 79.');
  expect(await topOf(app, 'Early 45.')).toBe(before);

  await app.menu('Find in chat');
  const find = app.page.getByRole('textbox', { name: 'Find in chat' });
  await find.fill('Early 7.');
  await expect(app.page.getByText('1 of 1')).toBeVisible();
  await expect(line(app, 'Early 7.')).toBeInViewport();
  await find.press('Escape');

  await app.button('Jump to latest').click();
  await expect(line(app, 'Middle 79.')).toBeInViewport();
  await app.composer.fill('A second thought');
  await app.composer.clear();
  third.release();
  await app.idle();
  await expect(line(app, 'Late 79.')).toBeInViewport();
  await expect(app.button('Jump to latest')).toBeHidden();
});

test('a long chat opens at its end, draws only what is near, and keeps the reader’s place', async ({
  launch,
  home,
}) => {
  const long = home.session({ name: 'Long' });
  for (let turn = 0; turn < 2000; turn++)
    long.turn(`Question ${turn}`, paragraphs(`Answer ${turn} part`, 1 + (turn % 4)));
  long.save();
  const app = await launch();
  await app.openChat('Long');
  await expect(line(app, 'Answer 1999 part 3.')).toBeInViewport();
  expect(await app.conversation.getByRole('article').count()).toBeLessThan(40);

  await app.conversation.evaluate((list) => list.scrollTo({ top: 0 }));
  await expect(line(app, 'Question 0')).toBeInViewport();
  await app.conversation.evaluate((list) => list.scrollTo({ top: 300 }));
  await expect(line(app, 'Question 0')).not.toBeInViewport();
  const before = await topOf(app, 'Question 3');

  await app.button('New chat').click();
  await expect(line(app, 'Question 3')).toBeHidden();
  await app.openChat('Long');
  await expect.poll(() => topOf(app, 'Question 3')).toBe(before);
});

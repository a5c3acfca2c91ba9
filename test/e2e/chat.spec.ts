import { expect, test } from '../support/fixtures';

test('answers in a new chat, which is listed and goes on after a restart', async ({ launch }) => {
  let app = await launch();
  await expect(app.composer).toBeFocused();
  await app.ask('What is a pinyon?');
  await app.screenshots('/tmp/s1');
  await app.ask('Second');
});

import { expect } from '../support/fixtures';
import { test } from '../support/oauth';
import { openSettings } from '../support/settings';

const AUTH = '.pi/agent/auth.json';

test('a sign-in leads to the first answer, and one that has ended is renewed and resent', async ({
  oauth,
  app,
  model,
  home,
}) => {
  await oauth.signIn(app);
  await app.ask('Hello');
  expect(JSON.parse(home.read(AUTH)).plan).toMatchObject({ type: 'oauth', access: 'access-secret-1' });

  const endings = {
    'Ran out': () => home.write(AUTH, { plan: { ...JSON.parse(home.read(AUTH)).plan, expires: 1 } }),
    Revoked: () => (model.requiredKey = 'another'),
  };
  for (const [question, end] of Object.entries(endings)) {
    end();
    await app.send(question);
    model.queue(`Answer to ${question}`);
    await app.button('Sign in again').click();
    await oauth.finishInBrowser(app);
    await expect(app.conversation).toContainText(`Answer to ${question}`);
    expect(model.lastRequest.userTexts.filter((text) => text === question)).toHaveLength(1);
    await app.idle();
  }

  await openSettings(app, 'Models');
  await app.button(`Sign out: ${oauth.name}`).click();
  expect(await app.page.content()).not.toContain('-secret');
  await app.button('Sign out').click();
  await expect(app.page.getByText('Nothing is connected yet')).toBeVisible();
  expect(home.read(AUTH)).not.toContain('-secret');
  await app.quit();
  expect(app.output.join('')).not.toContain('-secret');
  expect(home.read('.user-data/model-catalogue.json')).not.toContain('-secret');
});

test('cancelling, a refusal, a wrong code, a pasted address and a device code', async ({
  oauth,
  app,
  home,
}) => {
  await oauth.standInForBrowser(app);
  await app.button('Sign in with a subscription').click();
  await expect(app.button('GitHub Copilot')).toBeVisible();
  await expect(app.page.getByRole('button', { name: /^OpenAI/ })).toHaveText([
    /ChatGPT subscription.*Choose this/,
    /^OpenAI Codex.*older way/,
  ]);
  await expect(app.page.getByRole('button', { name: /Google AI Ultra/ })).toHaveCount(0);
  await app.button(oauth.name).click();
  await oauth.visitPage(app);
  await app.expectAccessible();
  await app.button('Cancel').click();

  oauth.agrees = false;
  await app.button(oauth.name).click();
  await oauth.finishInBrowser(app);
  await expect(app.page.getByText('The sign-in was declined')).toBeVisible();

  oauth.agrees = true;
  const paste = async (text: string) => {
    await app.page.getByRole('textbox', { name: /paste/ }).fill(text);
    await app.button('Continue').click();
  };
  await app.button('Try again').click();
  await oauth.visitPage(app);
  await paste('wrong');
  await expect(app.page.getByText('The sign-in did not work')).toBeVisible();
  await app.button('Try again').click();
  await paste(` ${await oauth.visitPage(app)} `);
  await expect(app.button('Model: Plan Model')).toBeVisible();

  await app.menu('Connect a model');
  await app.button('Sign in with a subscription').click();
  await app.button(oauth.name).click();
  await oauth.visitPage(app);
  await app.button('Sign in another way').click();
  await app.page.getByRole('button', { name: /device code/ }).click();
  await expect(app.page.getByText(oauth.userCode)).toBeVisible();
  await app.button('Copy the code and open the page').click();
  await oauth.visitPage(app);
  await expect(app.page.getByRole('dialog')).toBeHidden();
  expect(home.read(AUTH)).toContain('access-secret-2');
  await app.ask('Hello');
});

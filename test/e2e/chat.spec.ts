import { expect, test } from '../support/fixtures';
import { Gate } from '../support/replies';

test('a chat streams its answer, is listed, and goes on after a restart', async ({ launch, model, home }) => {
  let app = await launch();
  await expect(app.composer).toBeFocused();
  const rest = new Gate();
  model.queue(['A small pine', rest, ' of the desert.']);
  await app.send('What is a pinyon?');
  await expect(app.conversation).toContainText('A small pine');
  await expect(app.stopButton).toBeVisible();

  await app.page.reload();
  await expect(app.conversation).toContainText('A small pine');
  rest.release();
  await app.idle();
  await expect(app.conversation.getByRole('article')).toHaveText([
    'What is a pinyon?',
    'A small pine of the desert.',
  ]);
  expect(model.lastRequest.system).toContain(home.workFolder);
  await app.expectAccessible();

  await app.quit();
  app = await launch();
  await app.openChat('What is a pinyon?');
  await expect(app.conversation).toContainText('of the desert.');
  await app.ask('Can I eat it?');
  expect(model.lastRequest.userTexts).toEqual(['What is a pinyon?', 'Can I eat it?']);
  expect(home.sessionFiles()).toHaveLength(1);
});

test('the composer grows, breaks lines, and never sends in the middle of composing', async ({
  app,
  model,
}) => {
  const height = async () => (await app.composer.boundingBox())!.height;
  const oneLine = await height();
  await app.composer.press('Enter');
  await app.composer.pressSequentially('one');
  await app.composer.press('Shift+Enter');
  await expect.poll(height).toBeGreaterThan(oneLine);

  const input = await app.electron.context().newCDPSession(app.page);
  await input.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '你' });
  await expect(app.composer).toHaveValue('one\n你');

  await app.composer.press('Enter');
  await expect(app.conversation).toContainText('You said: one');
  expect(model.requests.map(({ prompt }) => prompt)).toEqual(['one\n你']);
  await expect(app.composer).toHaveValue('');
});

test('a picked folder becomes the place of a new chat, and the draft comes along', async ({
  app,
  model,
  home,
}) => {
  const folder = home.folder('税 returns');
  await app.electron.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [picked] });
  }, folder);
  await app.composer.fill('Make a note');
  await app.menu('New chat in a folder…');
  await expect(app.button('Folder: 税 returns')).toBeVisible();

  model.queue({ tool: 'write', args: { path: 'note.txt', content: 'due in April' } }, 'Noted.');
  await app.composer.press('Enter');
  await expect(app.conversation).toContainText('Noted.');
  expect(home.read(`${folder}/note.txt`)).toBe('due in April');
});

test('says so when a past chat’s model is gone', async ({ launch, home, model }) => {
  const past = home.session({ name: 'Old model' });
  past.add({ type: 'model_change', provider: 'retired', modelId: 'ancient' });
  past.user('Hello');
  past.assistant('Hi', { provider: 'retired', model: 'ancient' });
  past.save();
  const app = await launch();
  await app.openChat('Old model');
  await expect(app.conversation).toContainText('Hi');
  await app.ask('Still there?');
  await expect(app.page.getByRole('alert')).toContainText(
    'no longer available, so Pi is using Scripted Vision',
  );
  expect(model.lastRequest.model).toBe('vision');
});

test('while another chat is on its way, the one being left takes no words', async ({ app, model }) => {
  await app.ask('First chat');
  const locked = await app.button('New chat').evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    return document.querySelector('textarea')?.readOnly;
  });
  expect(locked).toBe(true);
  await app.ask('Second chat');
  expect(model.lastRequest.userTexts).toEqual(['Second chat']);
});

test.describe('with no model at first', () => {
  test.use({ firstRun: true });

  test('a message sent straight after Connect waits for the model', async ({ app, model }) => {
    await app.button('Enter a server address').click();
    await app.page.getByRole('textbox', { name: 'Server address' }).fill(model.url);
    await app.button('Connect').click();
    await app.ask('Hello');
  });

  test('one that was set up elsewhere in the meantime takes the message', async ({ app, model, home }) => {
    await expect(app.button('Enter a server address')).toBeVisible();
    home.connect(model);
    await app.ask('Hello');
  });
});

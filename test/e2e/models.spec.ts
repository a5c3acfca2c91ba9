import { expect, test } from '../support/fixtures';
import { png } from '../support/pictures';
import type { Pinyon } from '../support/pinyon';

const modelButton = (app: Pinyon) => app.page.getByRole('button', { name: /^Model: / });
const thinkingButton = (app: Pinyon) => app.page.getByRole('button', { name: /^Thinking: / });
const picker = (app: Pinyon) => app.page.getByRole('dialog', { name: 'Choose a model' });

async function chooseModel(app: Pinyon, query: string) {
  await modelButton(app).click();
  await picker(app).getByRole('combobox').fill(query);
  await app.page.keyboard.press('Enter');
}

test.describe('first run', () => {
  test.use({ firstRun: true });

  test('a server address leads to the first answer', async ({ app, model, home }) => {
    await app.composer.fill('Hello');
    await app.button('Enter a server address').click();
    await app.expectAccessible();
    const address = app.page.getByRole('textbox', { name: 'Server address' });
    await model.close();
    await address.fill(` ${new URL(model.url).host} `);
    await app.button('Connect').click();
    await expect(app.page.getByText('Nothing answers at that address')).toBeVisible();

    await model.listen();
    await app.button('Connect').click();
    await expect(modelButton(app)).toHaveText('vision');
    await expect(app.composer).toBeFocused();
    await app.page.keyboard.press('Enter');
    await expect(app.conversation).toContainText('You said: Hello');
    expect(home.read('.pi/agent/models.json')).toContain(model.url);

    // This server does not say what its models can do.
    await app.idle();
    await app.drop([home.write('photo.png', png(20, 20))]);
    await app.button('It can see pictures').click();
    await expect(app.page.getByText('cannot see pictures')).toBeHidden();
    await app.ask('What is this?');
    expect(model.lastRequest.images).toHaveLength(1);
  });

  test('a pasted key is tried and leads to the first answer, and a revoked one is replaced', async ({
    launch,
    model,
    home,
  }) => {
    home.write('.pi/agent/models.json', { providers: { groq: { baseUrl: model.url } } });
    model.requiredKey = 'gsk_first-secret';
    const app = await launch();
    const paste = async (key: string) => {
      await app.page.getByLabel('API key', { exact: true }).fill(key);
      await app.button('Connect').click();
    };
    await expect(app.page.getByRole('heading', { name: 'Welcome to Pinyon' })).toBeVisible();
    await app.expectAccessibleInBothThemes();

    // Sending with no model asks for one and keeps the text.
    await app.send('Hello');
    const dialog = app.page.getByRole('dialog', { name: 'Connect a model' });
    await dialog.getByRole('button', { name: 'Paste an API key' }).click();
    await dialog.getByLabel('Provider').selectOption('Groq');
    await paste('gsk_wrong-secret');
    await expect(dialog).toContainText('That key was not accepted');
    expect(home.read('.pi/agent/auth.json')).not.toContain('secret');
    await paste('  gsk_first-secret ');
    await expect(dialog).toBeHidden();
    await expect(app.composer).toHaveValue('Hello');
    await app.ask('Hello');
    await modelButton(app).click();
    await picker(app).getByRole('option', { selected: false }).first().click();
    await app.ask('Another model');
    const chosen = await modelButton(app).innerText();

    model.requiredKey = 'gsk_second-secret';
    await app.send('Again');
    await app.conversation.getByRole('button', { name: /key/ }).click();
    await expect(dialog.getByLabel('Provider')).toHaveValue('groq');
    await paste('gsk_second-secret');
    await expect(dialog).toBeHidden();
    await expect(app.conversation).toContainText('You said: Your last attempt');
    await app.idle();
    await app.ask('Now?');
    await expect(modelButton(app)).toHaveText(chosen);

    expect(await app.page.content()).not.toContain('-secret');
    await app.quit();
    expect(app.output.join('')).not.toContain('-secret');
    expect(home.read('.user-data/model-catalogue.json')).not.toContain('-secret');
  });

  test('someone whose only model comes from an extension is asked nothing', async ({
    launch,
    model,
    home,
  }) => {
    const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
    const models = [
      {
        id: 'house',
        name: 'House Model',
        reasoning: false,
        input: ['text'],
        cost,
        contextWindow: 64_000,
        maxTokens: 4000,
      },
    ];
    const provider = { baseUrl: model.url, api: 'openai-completions', apiKey: 'key', models };
    home.extension(
      'house',
      `export default (pi) => pi.registerProvider('house', ${JSON.stringify(provider)});`,
    );
    const app = await launch();
    await expect(app.button('Enter a server address').or(modelButton(app))).toHaveText('House Model');
    await app.ask('Hello');
    expect(model.lastRequest.model).toBe('house');
  });
});

test('the model and thinking level are chosen before and during a chat, and remembered', async ({
  launch,
  model,
  home,
}) => {
  const past = home.session({ name: 'Old chat' });
  past.turn('Hello', 'Hi');
  past.save();
  let app = await launch();
  await expect(modelButton(app)).toHaveText('Scripted Vision');
  await expect(thinkingButton(app)).toBeHidden();

  await app.menu('Choose a model');
  await expect(picker(app).getByRole('option')).toHaveText([
    /Scripted Vision.*scripted.*128K context.*Sees pictures/,
    /Scripted Text.*64K context.*Text only/,
    /Scripted Reasoning/,
  ]);
  await app.expectAccessible();
  await picker(app).getByRole('option', { name: 'Scripted Reasoning' }).click();
  await thinkingButton(app).click();
  await expect(app.page.getByRole('menuitemradio')).toHaveText(['Off', 'Minimal', 'Low', 'Medium', 'High']);
  await app.page.getByRole('menuitemradio', { name: 'High' }).click();
  await app.ask('Think');
  expect(model.lastRequest.body).toMatchObject({ model: 'reasoning', reasoning_effort: 'high' });

  await app.send('/thinking low');
  await expect(thinkingButton(app)).toHaveText('Low');
  await app.send('/thinking High');
  await expect(thinkingButton(app)).toHaveText('High');

  await chooseModel(app, 'text');
  await app.ask('Plain');
  expect(model.lastRequest.model).toBe('text-only');
  await chooseModel(app, 'reason');
  await expect(thinkingButton(app)).toHaveText('High');

  await app.quit();
  app = await launch();
  await expect(modelButton(app)).toHaveText('Scripted Vision');
  await chooseModel(app, 'reason');
  await app.ask('New');
  expect(model.lastRequest.body).toMatchObject({ model: 'reasoning', reasoning_effort: 'high' });

  // A past chat keeps its own model, and Pi's default is left alone.
  await app.openChat('Old chat');
  await expect(modelButton(app)).toHaveText('Scripted Vision');
  await app.ask('More');
  expect(model.lastRequest.model).toBe('vision');
  expect(JSON.parse(home.read('.pi/agent/settings.json')).defaultModel).toBe('vision');
});

test('1,750 new models are searched and used in an open chat at once', async ({ app, model }) => {
  await app.ask('Hello');
  model.modelIds = Array.from({ length: 1750 }, (_, index) => `pine-${index}`);
  await app.menu('Connect a model');
  await app.button('Enter a server address').click();
  await app.page
    .getByRole('textbox', { name: 'Server address' })
    .fill(model.url.replace('127.0.0.1', 'localhost'));
  await app.button('Connect').click();
  await expect(modelButton(app)).toHaveText('pine-0');

  await modelButton(app).click();
  const options = picker(app).getByRole('option');
  await expect(options.first()).toHaveAttribute('aria-setsize', '1753');
  expect(await options.count()).toBeLessThan(30);
  await app.page.keyboard.type('Pine 174');
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('Enter');
  await app.ask('Again');
  expect(model.lastRequest.model).toBe('pine-1740');
});

test('a chat whose model is gone says so, and goes on with another', async ({ launch, model, home }) => {
  const past = home.session({ name: 'Old chat' });
  past.turn('Hello', 'Hi');
  past.add({ type: 'model_change', provider: 'gone', modelId: 'retired' });
  past.save();
  const app = await launch();
  await app.openChat('Old chat');
  await expect(modelButton(app)).toHaveText('retired');
  await expect(modelButton(app)).toHaveAttribute('title', /no longer available/);

  await app.composer.fill('More');
  await expect(modelButton(app)).toHaveText('Scripted Vision');
  const remedy = app.page.getByRole('button', { name: /^Choose/ });
  await remedy.click();
  await picker(app).getByRole('option', { name: 'Scripted Text' }).click();
  await expect(remedy).toBeHidden();
  await app.ask('More');
  expect(model.lastRequest.model).toBe('text-only');
});

test('a starter begins a chat, the meter follows it, and Summarise takes instructions', async ({
  launch,
  model,
  home,
}) => {
  home.settings({ compaction: { keepRecentTokens: 1 } });
  const app = await launch();
  await app.button('Draft a letter').click();
  await expect(app.button('Make a budget')).toBeHidden();
  await app.page.keyboard.press('Enter');
  await expect(app.conversation).toContainText('You said: Help me draft a letter');
  await app.idle();
  model.queue(['A long answer', { usage: { input: 60_000, output: 4000 } }]);
  await app.ask('More', 'A long answer');
  const meter = app.page.getByRole('button', { name: /^Context/ });
  await expect(meter).toHaveAccessibleName(/^Context 50% full, cost \$0\.2[45]$/);
  await chooseModel(app, 'text');
  await expect(meter).toHaveAccessibleName(/100% full/);
  await chooseModel(app, 'vision');

  await meter.click();
  await expect(app.page.getByText('64,000 of the 128,000 tokens')).toBeVisible();
  await app.expectAccessible();
  model.respond(() => 'A summary');
  await app.page.getByRole('textbox', { name: 'What to keep' }).fill('Keep the pines');
  await app.page.keyboard.press('Enter');
  await expect(meter).toHaveAccessibleName(/not measured yet/);
  expect(model.requests.some(({ prompt }) => prompt.includes('Keep the pines'))).toBe(true);
});

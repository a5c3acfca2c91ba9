import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '../support/fixtures';
import { sendJson } from '../support/reply-stream';
import { openSettings, piSettings } from '../support/settings';

/** Answers with fixed JSON by path, on a port of its own. */
async function mockServer(answers: Record<string, object>) {
  const server = createServer(({ url = '' }, response) => {
    mock.asked++;
    sendJson(response, answers[url] ? 200 : 404, answers[url] ?? {});
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const mock = { port: (server.address() as AddressInfo).port, asked: 0 };
  return mock;
}

test.describe('on this computer', () => {
  test.use({ firstRun: true });

  test('three kinds of server are found when asked for, with what their models can do', async ({
    launch,
    home,
  }) => {
    const listing = (...ids: string[]) => ({ '/v1/models': { data: ids.map((id) => ({ id })) } });
    const ollama = await mockServer({
      ...listing('pine:7b', 'fir:3b', 'nomic-embed-text'),
      '/api/ps': { models: [{ name: 'fir:3b', context_length: 4000 }] },
      '/api/show': { capabilities: ['completion', 'vision'], model_info: { 'pine.context_length': 32_000 } },
    });
    const lmStudio = await mockServer({
      ...listing('larch'),
      '/api/v0/models': { data: [{ id: 'larch', type: 'llm', max_context_length: 16_000 }] },
    });
    const llama = await mockServer({
      ...listing('cedar.gguf'),
      '/props': { modalities: { vision: true }, default_generation_settings: { n_ctx: 8000 } },
    });
    // Each program's own setting moves it off its usual port, so only the mocks are asked.
    home.write('.lmstudio/.internal/http-server-config.json', { port: lmStudio.port });
    const app = await launch({
      env: { OLLAMA_HOST: `127.0.0.1:${ollama.port}`, LLAMA_ARG_PORT: String(llama.port) },
    });
    await expect(app.button('Use a model on this computer')).toBeVisible();
    expect(ollama.asked + lmStudio.asked + llama.asked).toBe(0);

    for (const [index, name] of ['fir:3b', 'larch', 'cedar.gguf'].entries()) {
      if (index > 0) await app.menu('Connect a model');
      await app.button('Use a model on this computer').click();
      await expect(app.page.getByRole('group', { name: 'Models in Ollama' }).getByRole('button')).toHaveCount(
        2,
      );
      if (index === 0) await app.expectAccessibleInBothThemes();
      await app.button(name).click();
      await expect(app.button(`Model: ${name}`)).toBeVisible();
      await expect(app.page.getByRole('dialog')).toBeHidden();
    }
    await app.menu('Choose a model');
    await expect(app.page.getByRole('option')).toHaveText([
      /pine:7b.*Ollama.*32K.*Sees pictures/,
      /fir:3b.*4K/,
      /larch.*LM Studio.*16K.*Text only/,
      /cedar.*llama\.cpp.*8K.*Sees pictures/,
    ]);
  });
});

test('the default, favourites, a model’s facts and removing a server', async ({ launch, home, model }) => {
  home.write('.pi/agent/auth.json', { scripted: { type: 'api_key', key: 'stored-secret' } });
  const app = await launch();
  await app.ask('Hello');
  let page = await openSettings(app, 'Models');
  const row = (name: string) => page.getByRole('group', { name });
  await row('Scripted Reasoning').getByRole('button', { name: 'Favourite' }).click();
  await expect.poll(() => piSettings(home).enabledModels).toEqual(['scripted/reasoning', 'scripted/vision']);
  await page.getByLabel('Default model').selectOption('Scripted Text · scripted');
  await expect.poll(() => piSettings(home).defaultModel).toBe('text-only');
  await row('Scripted Vision').getByRole('button', { name: 'Favourite' }).click();
  await row('Scripted Vision').getByRole('button', { name: 'Adjust' }).click();
  await page.getByLabel('Context size in tokens').fill('50000');
  await page.getByRole('switch', { name: 'Sees pictures' }).click();
  await expect(page.getByRole('switch', { name: 'Sees pictures' })).not.toBeChecked();
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');

  await app.menu('Choose a model');
  await expect(app.page.getByRole('option')).toHaveText([
    /Text/,
    /Reasoning/,
    /Vision.*50K context.*Text only/,
  ]);
  await app.page.getByRole('option', { name: 'Reasoning' }).click();
  await app.button('New chat').click();
  await app.ask('Again');
  expect(model.lastRequest.model).toBe('text-only');

  page = await openSettings(app, 'Models');
  await page.getByLabel('Default model').selectOption('The one I chose last');
  await expect.poll(() => piSettings(home).defaultModel).toBeUndefined();
  await app.page.keyboard.press('Escape');
  await app.button('New chat').click();
  await app.ask('Once more');
  expect(model.lastRequest.model).toBe('reasoning');

  page = await openSettings(app, 'Models');
  await app.button('Remove: scripted').click();
  await app.button('Remove').click();
  await expect(page).toContainText('Nothing is connected yet');
  expect(home.read('.pi/agent/auth.json') + home.read('.pi/agent/models.json')).not.toMatch(
    /secret|scripted/,
  );
  expect(piSettings(home).enabledModels).toBeUndefined();
});

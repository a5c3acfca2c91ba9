import { expect, vi } from 'vitest';
import { test } from '../../test/support/agent';

test('the runtime is captured, and tells of a fallback and of each replacement', async ({ start, home }) => {
  const chat = home.session();
  chat.turn('Hello', 'Hi');
  chat.add({ type: 'model_change', provider: 'gone', modelId: 'old' });
  const agent = await start('--session', chat.save());
  const session = agent.side.use('session');
  const replaced = vi.fn();
  session.on('replaced', replaced);

  const description = await session.describe();
  expect(description).toMatchObject({
    file: chat.file,
    cwd: home.workFolder,
    leafId: (await agent.request({ type: 'get_entries' })).leafId,
    model: { id: 'vision' },
    thinkingLevels: ['off'],
    modelFallback: expect.stringContaining('gone/old'),
  });
  expect(description.model).not.toHaveProperty('baseUrl');

  await agent.request({ type: 'new_session' });
  const next = await session.describe();
  expect(next.file).not.toBe(chat.file);
  expect(next.modelFallback).toBeNull();
  expect(replaced).toHaveBeenCalledOnce();
});

test("Pi's placeholder counts as no model, until one is connected", async ({ start, home, model }) => {
  home.write('.pi/agent/models.json', { providers: {} });
  const agent = await start();
  const session = agent.side.use('session');
  expect(await session.describe()).toMatchObject({ model: null, modelFallback: null });

  home.connect(model);
  await session.refreshModels();
  await agent.request({ type: 'set_model', provider: 'scripted', modelId: 'vision' });
  expect((await session.describe()).model.id).toBe('vision');
});

test('a question asked at start can be answered, and the start waits for it', async ({ park, home }) => {
  home.extension(
    'ask',
    `export default (pi) => pi.on('session_start', async (_, ctx) => pi.setSessionName(await ctx.ui.input('Name?')));`,
  );
  const agent = park();
  const question = agent.next('extension_ui_request');
  const started = vi.fn();
  const starting = agent.start({ cwd: home.path, args: [] }).then(started);
  const { id } = await question;
  await agent.request({ type: 'get_state' });
  expect(started).not.toHaveBeenCalled();

  agent.respond({ type: 'extension_ui_response', id, value: 'Trip' });
  await starting;
  expect((await agent.request({ type: 'get_state' })).sessionName).toBe('Trip');
});

test("commands can tell that Pi runs them, as under Pi's own entry", async ({ start }) => {
  const { output } = await (
    await start()
  ).request({ type: 'bash', command: 'echo $PI_CODING_AGENT $AI_AGENT' });
  expect(output).toBe('true pi\n');
});

test("attachments stay out of a template's arguments, and Pi does not decode their pictures", async ({
  start,
  home,
  model,
}) => {
  home.write('.pi/agent/prompts/review.md', 'Review $1');
  const agent = await start();
  const block = '\n\n<attachment kind="picture" name="a b">\n\n</attachment>';
  const settled = agent.next('agent_settled');
  // Pi would leave these bytes out, had it looked at them.
  const images = [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }];
  await agent.request({ type: 'prompt', message: `/review this${block}`, images });
  await settled;
  expect(model.lastRequest).toMatchObject({
    prompt: `Review this${block}`,
    images: ['data:image/png;base64,AAAA'],
  });
});

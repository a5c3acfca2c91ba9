import { readFileSync, statSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from '../../../test/support/agent';
import { failures } from '../../../test/support/replies';

const MODELS = '.pi/agent/models.json';
const AUTH = '.pi/agent/auth.json';

test("the catalogue has Pi's default and each model's real levels, and runs no extension", async ({
  park,
  home,
  model,
}) => {
  home.connect(model, [
    { id: 'plain' },
    { id: 'deep', reasoning: true, thinkingLevelMap: { off: null, minimal: null, max: 'max' } },
  ]);
  home.settings({ defaultModel: 'deep', defaultThinkingLevel: 'low' });
  home.extension(
    'mark',
    `import fs from 'node:fs'; export default () => fs.writeFileSync(${JSON.stringify(home.resolve('ran'))}, '');`,
  );
  const accounts = park().side.use('accounts');
  const catalogue = await accounts.catalogue();
  expect(catalogue).toMatchObject({
    usualModel: { provider: 'scripted', id: 'deep' },
    fault: null,
    models: [
      { id: 'plain', thinkingLevels: ['off'], readsImages: false },
      { id: 'deep', thinkingLevels: ['low', 'medium', 'high', 'max'], usualThinkingLevel: 'low' },
    ],
  });
  expect(JSON.stringify(catalogue)).not.toContain('scripted-key');
  expect(home.exists('ran')).toBe(false);

  home.settings({ enabledModels: ['plain'] });
  expect((await accounts.catalogue()).usualModel.id).toBe('plain');
});

test('a key is saved only once it works, and leads to the model that Pi prefers', async ({
  park,
  start,
  home,
  model,
}) => {
  home.write(MODELS, { providers: { groq: { baseUrl: model.url } } });
  const parked = park();
  const accounts = parked.side.use('accounts');
  const connect = (key) => accounts.connectKey({ provider: 'groq', key, answers: [] });
  const providers = await accounts.keyProviders();
  expect(providers).toContainEqual({ id: 'groq', name: 'Groq', questions: [], saved: false });
  expect(providers.find(({ id }) => id === 'cloudflare-workers-ai').questions).toHaveLength(1);

  model.respond(() => ({ status: 401, body: { error: { message: 'Bad key gsk_wrong' } } }));
  expect(await connect('gsk_wrong')).toEqual({
    outcome: 'wrong-key',
    details: expect.not.stringContaining('gsk_'),
  });
  model.respond(() => failures.server);
  expect((await connect('gsk_wrong')).outcome).toBe('provider-failed');
  await model.close();
  expect((await connect('gsk_wrong')).outcome).toBe('provider-unreachable');
  await model.listen();
  expect(home.read(AUTH)).not.toContain('gsk_');

  // Stored as it is, this key would be run as a command.
  model.requiredKey = '!gsk$HOME';
  model.respond(() => 'Hi');
  model.queue(failures.quota);
  const connection = await connect(' !gsk$HOME\n');
  const agent = await start();
  await agent.ask('Hello');
  expect(await agent.request({ type: 'get_last_assistant_text' })).toEqual({ text: 'Hi' });
  expect(connection).toEqual({
    outcome: 'connected',
    model: { provider: 'groq', id: model.lastRequest.model },
  });
  expect(parked.log.join()).not.toContain('gsk');

  model.queue({ status: 403, body: 'Your account may not use this model' });
  expect((await connect('!gsk$HOME')).model.id).not.toBe(connection.model.id);

  home.write(AUTH, '{ "other": broken');
  expect((await connect('!gsk$HOME')).outcome).toBe('not-saved');
  expect(home.read(AUTH)).toBe('{ "other": broken');
});

test('a server is added beside what the file holds, and its key goes to auth.json', async ({
  park,
  start,
  home,
  model,
}) => {
  const mine = '"mine": { "baseUrl": "http://127.0.0.1:1/v1", "api": "openai-completions" },';
  home.write(MODELS, `\ufeff{\r\n  // My notes\r\n  "providers": {\r\n    ${mine}\r\n  },\r\n}\r\n`);
  model.modelIds = ['nomic-embed-text', 'llama3:8b'];
  const accounts = park().side.use('accounts');
  const connect = (key) => accounts.connectServer({ address: new URL(model.url).host, key });

  model.requiredKey = 'secret';
  expect((await connect('')).outcome).toBe('key-needed');
  expect((await connect('guess')).outcome).toBe('wrong-key');
  const { model: first } = await connect('secret');
  expect(first.id).toBe('llama3:8b');
  expect(home.read(MODELS)).toMatch(/My notes[^]*"mine"/);
  expect(home.read(MODELS)).not.toContain('secret');
  if (process.platform !== 'win32') expect(statSync(home.resolve(AUTH)).mode & 0o777).toBe(0o600);

  // Connecting again finds new models with the saved key, and keeps the user's changes.
  home.write(MODELS, home.read(MODELS).replace('"llama3:8b"', '"llama3:8b", "name": "Mine"'));
  model.modelIds.push('qwen');
  expect((await connect('')).model).toEqual(first);
  expect((await accounts.catalogue()).models.map(({ name }) => name)).toEqual(['Mine', 'qwen']);
  const agent = await start();
  await agent.ask('Hello');
  expect(await agent.request({ type: 'get_last_assistant_text' })).toEqual({ text: 'You said: Hello' });

  model.modelIds = [];
  expect((await connect('')).outcome).toBe('no-models');
  expect((await accounts.connectServer({ address: `${model.url}/page`, key: '' })).outcome).toBe(
    'not-compatible',
  );
});

test('a models.json that Pi cannot read is reported and never overwritten', async ({ park, home, model }) => {
  const accounts = park().side.use('accounts');
  const connect = () => accounts.connectServer({ address: model.url, key: '' });
  const faults = [
    ['{\n  "providers": {\n    "a": { "apiKey": secret }\n  }\n}', 3],
    ['{ "providers": [1] }', null],
    [Buffer.from('\ufeff{ "providers": {} }', 'utf16le'), 1],
  ];
  for (const [content, line] of faults) {
    const fault = { file: home.write(MODELS, content), line };
    expect(await connect()).toEqual({ outcome: 'unreadable-file', fault });
    expect((await accounts.catalogue()).fault).toEqual(fault);
    expect(readFileSync(fault.file)).toEqual(Buffer.from(content));
  }
  home.write(MODELS, '\n');
  expect((await connect()).outcome).toBe('connected');
});

test("a started agent lists its extensions' virtual models, and none from the files", async ({
  start,
  home,
}) => {
  home.extension(
    'auto',
    `export default (pi) => pi.registerVirtualModel({ provider: 'router', id: 'auto', name: 'Auto', route() {} });`,
  );
  expect(await (await start()).side.use('accounts').extensionModels()).toMatchObject([
    { provider: 'router', id: 'auto' },
  ]);
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { test } from '../../../test/support/agent';
import { azureEndpoint } from './clouds';

const AUTH = '.pi/agent/auth.json';

test.for([
  'shop',
  ' shop.openai.azure.com/ ',
  'https://shop.openai.azure.com/openai/deployments/chat/chat/completions?api-version=2025-01-01',
])('%s names the same Azure resource', (typed) => {
  expect(azureEndpoint(typed)).toBe('https://shop.openai.azure.com');
});

test('Azure is tried at its endpoint, and a chat uses the deployment', async ({
  park,
  start,
  home,
  model,
}) => {
  const accounts = park().side.use('accounts');
  const connect = (key, id, deployment) =>
    accounts.connectKey({
      provider: 'azure',
      key,
      answers: [],
      cloud: { kind: 'azure', model: id, endpoint: model.url, deployment },
    });
  model.requiredKey = 'a$HOME';
  expect((await connect('wrong', 'deepseek-v4-pro', 'mine')).outcome).toBe('cloud-refused');
  expect(home.read(AUTH)).not.toContain('azure');
  expect(await connect('a$HOME', 'deepseek-v4-pro', 'mine')).toEqual({
    outcome: 'connected',
    model: { provider: 'azure', id: 'deepseek-v4-pro' },
  });

  const agent = await start('--model', 'azure/deepseek-v4-pro');
  await agent.ask('Hello');
  expect(await agent.request({ type: 'get_last_assistant_text' })).toEqual({ text: 'You said: Hello' });
  expect(model.lastRequest.body.model).toBe('mine');
});

test('Bedrock is tried with a key or a profile, in its region', async ({ park, home }) => {
  const signatures = [];
  const server = createServer(({ headers }, response) => {
    signatures.push(headers.authorization);
    // Only an account that Bedrock knows is throttled.
    const [status, type] = headers.authorization.includes('wrong')
      ? [403, 'AccessDenied']
      : [429, 'Throttling'];
    response.writeHead(status, { 'x-amzn-errortype': `${type}Exception` }).end('{"message":"No"}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const provider = 'amazon-bedrock';
  home.write('.pi/agent/models.json', {
    providers: { [provider]: { baseUrl: `http://127.0.0.1:${server.address().port}` } },
  });
  home.write('.aws/credentials', '[work]\naws_access_key_id=AKIAWORK\naws_secret_access_key=secret\n');
  const env = {
    ...home.env,
    AWS_BEDROCK_FORCE_HTTP1: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_MAX_ATTEMPTS: '1',
  };
  const accounts = park({ env }).side.use('accounts');
  const [{ id: model }] = (await accounts.keyProviders()).find(({ id }) => id === provider).models;
  const connect = async (key, profile, region = 'Europe (Paris) eu-west-3') =>
    (
      await accounts.connectKey({
        provider,
        key,
        answers: [],
        cloud: { kind: provider, model, region, profile },
      })
    ).outcome;
  const saved = () => JSON.parse(home.read(AUTH))[provider];

  expect([await connect('', ''), await connect('key', '', 'Paris'), await connect('wrong', '')]).toEqual([
    'key-or-profile',
    'not-a-region',
    'cloud-refused',
  ]);
  expect(await connect('key', '')).toBe('connected');
  expect(signatures.at(-1)).toBe('Bearer key');
  expect(saved()).toEqual({ type: 'api_key', key: 'key', env: { AWS_REGION: 'eu-west-3' } });
  expect(await connect('', 'work')).toBe('connected');
  expect(signatures.at(-1)).toMatch(/Credential=AKIAWORK\/\d+\/eu-west-3\/bedrock/);
  expect(saved()).toEqual({ type: 'api_key', env: { AWS_REGION: 'eu-west-3', AWS_PROFILE: 'work' } });
  expect((await accounts.catalogue()).models).toContainEqual(
    expect.objectContaining({ provider, id: model }),
  );
});

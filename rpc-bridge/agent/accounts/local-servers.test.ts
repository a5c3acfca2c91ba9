import { expect } from 'vitest';
import { test } from '../../../test/support/agent';
import { localAddresses } from './local-servers';

// Only the addresses are worked out here; nothing is sent to them.
test('servers are looked for at their usual ports, or where their own settings say', ({ home }) => {
  const origins = (env) => localAddresses(env, home.path).map(({ origin }) => origin);
  expect(origins({})).toEqual(['http://127.0.0.1:11434', 'http://127.0.0.1:1234', 'http://127.0.0.1:8080']);
  home.write('.lmstudio/.internal/http-server-config.json', { port: 4000 });
  expect(origins({ OLLAMA_HOST: '0.0.0.0', LLAMA_ARG_PORT: '9000' })).toEqual([
    'http://127.0.0.1:11434',
    'http://127.0.0.1:4000',
    'http://127.0.0.1:9000',
  ]);
  expect([':5000', 'box:80', 'https://box/'].map((host) => origins({ OLLAMA_HOST: host })[0])).toEqual([
    'http://127.0.0.1:5000',
    'http://box',
    'https://box',
  ]);
});

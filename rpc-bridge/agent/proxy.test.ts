import { expect } from 'vitest';
import { test } from '../../test/support/agent';
import { tripwire } from '../../test/support/tripwire';
import type { abilityJobsService } from '../protocol/abilities';
import type { accountsService } from '../protocol/accounts-service';
import { systemProxyService } from '../protocol/process-service';

/** The same server, under a name that is not on the usual list of those reached directly. */
const afar = (url: string) => url.replace('127.0.0.1', '0.0.0.0');

test.for([true, false])(
  'the system’s exceptions are followed (direct: %s)',
  async (isDirect, { park, home, model }) => {
    const proxy = await tripwire();
    home.connect({ url: afar(model.url) }).settings({ retry: { enabled: false } });
    const agent = park({ surroundings: Promise.resolve({ variables: {}, systemProxy: proxy.url }) });
    agent.side.serve(systemProxyService, { isDirect: () => isDirect });
    await agent.start({ cwd: home.folder(home.workFolder), args: [] });
    await agent.ask('Hello');
    expect([model.requests.length > 0, proxy.heard.length > 0]).toEqual([isDirect, !isDirect]);
  },
);

test('a parked agent reaches a server through a SOCKS proxy, as a started one does', async ({
  park,
  home,
  model,
}) => {
  const proxy = await tripwire();
  const surroundings = Promise.resolve({ variables: { NO_PROXY: '' }, systemProxy: null });
  home.settings({ httpProxy: proxy.url.replace('http', 'socks5') });
  await park({ surroundings })
    .side.use<typeof accountsService>('accounts')
    .connectServer({ address: model.url, key: '' });
  // The first byte of a greeting is the protocol's version.
  expect(proxy.heard[0]?.charCodeAt(0)).toBe(5);
});

test('packages and the check of MCP servers go through the system’s proxy too', async ({ park, home }) => {
  const [proxy, registry, server] = [await tripwire(), await tripwire(), await tripwire()];
  home.write('.pi/agent/mcp.json', { mcpServers: { remote: { url: server.url } } });
  const variables = { NO_PROXY: '', npm_config_registry: registry.url };
  const surroundings = Promise.resolve({ variables, systemProxy: proxy.url });
  const jobs = () => park({ surroundings }).side.use<typeof abilityJobsService>('ability-jobs');
  await Promise.all([
    jobs().install({ cwd: home.path, source: 'npm:some-package' }),
    jobs().checkServers({ cwd: home.path }),
  ]);
  for (const { url, heard } of [registry, server]) {
    expect(heard).toEqual([]);
    expect(proxy.heard.join()).toContain(new URL(url).host);
  }
});

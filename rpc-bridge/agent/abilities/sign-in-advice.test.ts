import { expect, onTestFinished } from 'vitest';
import { test } from '../../../test/support/agent';
import { startMcpServer } from '../../../test/support/mcp-server';

test('a server that wants a sign-in points to Settings, not to a command', async ({ start, home, model }) => {
  const server = await startMcpServer();
  onTestFinished(server.close);
  home.write('.pi/agent/mcp.json', {
    mcpServers: { notes: { url: `${server.url}/open`, exposure: 'direct' } },
  });
  const agent = await start();
  const echo = { tool: 'mcp__notes__echo', args: { message: 'hello' } };
  model.queue(echo, 'Done');
  await agent.ask('Echo');
  expect(model.lastRequest.toolResults.at(-1)).toContain('Echo: hello');

  server.lock();
  model.queue(echo, 'Done');
  await agent.ask('Again');
  expect(model.lastRequest.toolResults.at(-1)).toContain(
    'requires sign-in. The user can sign in under Settings → MCP servers.',
  );
});

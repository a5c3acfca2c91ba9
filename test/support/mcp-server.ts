import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { sendJson } from './reply-stream';

export const EVERYTHING = '@modelcontextprotocol/server-everything';
export const MCP_TOKEN = 'token-for-the-mcp-server';

type Everything = { createServer(): { server: { connect(transport: unknown): Promise<void> } } };

/** The reference server over HTTP. `/open` takes anyone until `lock`, and `/mcp` wants a sign-in, which it grants at once. */
export async function startMcpServer(): Promise<{ url: string; lock: () => void; close: () => void }> {
  const everything = require(`${EVERYTHING}/dist/server/index.js`) as Everything;
  let isLocked = false;
  const sessions = new Map<unknown, StreamableHTTPServerTransport>();

  async function serveMcp(request: IncomingMessage, response: ServerResponse): Promise<void> {
    let transport = sessions.get(request.headers['mcp-session-id']);
    if (!transport) {
      const id = randomUUID();
      transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
      sessions.set(id, transport);
      await everything.createServer().server.connect(transport);
    }
    await transport.handleRequest(request, response);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { pathname, searchParams } = new URL(request.url ?? '', url);
    if ((pathname === '/open' && !isLocked) || request.headers.authorization === `Bearer ${MCP_TOKEN}`)
      return serveMcp(request, response);
    if (pathname === '/mcp' || pathname === '/open')
      return response.writeHead(401, { 'www-authenticate': 'Bearer' }).end();
    if (pathname.includes('oauth-protected-resource'))
      return sendJson(response, 200, { resource: `${url}/mcp`, authorization_servers: [url] });
    if (pathname.includes('oauth-authorization-server')) {
      return sendJson(response, 200, {
        issuer: url,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        registration_endpoint: `${url}/register`,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      });
    }
    if (pathname === '/register')
      return sendJson(response, 201, { ...((await json(request)) as object), client_id: 'pinyon-test' });
    if (pathname === '/token')
      return sendJson(response, 200, { access_token: MCP_TOKEN, token_type: 'Bearer' });
    if (pathname !== '/authorize') return response.writeHead(404).end();
    const back = new URLSearchParams({ code: 'granted', state: searchParams.get('state') ?? '' });
    return response.writeHead(302, { location: `${searchParams.get('redirect_uri')}?${back}` }).end();
  }

  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, lock: () => void (isLocked = true), close: () => server.close().closeAllConnections() };
}

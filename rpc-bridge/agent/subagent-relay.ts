// Carries a subagent's tool calls to the chat's agent, over a local socket that only this user can open.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { ToolCall, Verdict } from '../protocol/gate';
import { aroundSpawn, handToRespawns } from './children';

const ADDRESS_VARIABLE = 'PINYON_GATE';

export type Ask = (call: ToolCall, signal: AbortSignal) => Promise<Verdict>;

function newAddress(): string {
  if (process.platform === 'win32') return String.raw`\\.\pipe\pinyon-${randomUUID()}`;
  const folder = mkdtempSync(join(tmpdir(), 'pinyon-gate-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'socket');
}

async function relay(ask: Ask, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const gone = new AbortController();
  response.on('close', () => gone.abort());
  // Main checks the shape.
  const call = (await json(incoming)) as ToolCall;
  response.end(JSON.stringify(await ask({ ...call, fromSubagent: true }, gone.signal)));
}

function listen(ask: Ask): string {
  const address = newAddress();
  createServer((incoming, response) => void relay(ask, incoming, response).catch(() => response.destroy()))
    .on('error', (error) => console.error('Subagents cannot ask for approval:', error))
    .listen(address)
    .unref();
  return address;
}

/** Listens from the first subagent on. One that is started synchronously could not be answered, and gets no address. */
export function relayForSubagents(ask: Ask): void {
  let address: string | undefined;
  aroundSpawn((_, { file, envPairs }, spawn) => {
    if (file === process.execPath) envPairs.push(`${ADDRESS_VARIABLE}=${(address ??= listen(ask))}`);
    return spawn();
  });
}

export function askParent(): Ask {
  const socketPath = process.env[ADDRESS_VARIABLE];
  handToRespawns(ADDRESS_VARIABLE, socketPath ?? '');
  return async (call, signal) => {
    if (!socketPath) throw new Error('this subagent has no way to ask the user');
    const outgoing = request({ socketPath, method: 'POST', agent: false, signal }).end(JSON.stringify(call));
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    return (await json(response)) as Verdict;
  };
}

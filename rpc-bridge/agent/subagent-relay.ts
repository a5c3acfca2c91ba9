// Carries a subagent's calls and reports to the chat's agent, over a local socket that only this user can open.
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

/** What the chat's agent answers for its subagents, by path. */
export const relayed = new Map<string, (input: unknown, signal: AbortSignal) => Promise<unknown>>();

function newAddress(): string {
  if (process.platform === 'win32') return String.raw`\\.\pipe\pinyon-${randomUUID()}`;
  const folder = mkdtempSync(join(tmpdir(), 'pinyon-gate-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'socket');
}

async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const gone = new AbortController();
  response.on('close', () => gone.abort());
  const answer = await relayed.get(incoming.url ?? '')?.(await json(incoming), gone.signal);
  response.end(JSON.stringify(answer ?? null));
}

function listen(): string {
  const address = newAddress();
  createServer((incoming, response) => void relay(incoming, response).catch(() => response.destroy()))
    .on('error', (error) => console.error('Subagents cannot ask for approval:', error))
    .listen(address)
    .unref();
  return address;
}

/** Listens from the first subagent on. One that is started synchronously could not be answered, and gets no address. */
export function relayForSubagents(ask: Ask): void {
  // Main checks the shape.
  relayed.set('/judge', (call, signal) => ask({ ...(call as ToolCall), fromSubagent: true }, signal));
  let address: string | undefined;
  aroundSpawn((_, { file, envPairs }, spawn) => {
    if (file === process.execPath) envPairs.push(`${ADDRESS_VARIABLE}=${(address ??= listen())}`);
    return spawn();
  });
}

let socketPath: string | undefined;

export async function callParent<Answer>(
  path: string,
  input: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  if (!socketPath) throw new Error('this subagent has no way to ask the user');
  const outgoing = request({ socketPath, path, method: 'POST', agent: false, signal }).end(
    JSON.stringify(input),
  );
  const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
  return (await json(response)) as Answer;
}

export function askParent(): Ask {
  socketPath = process.env[ADDRESS_VARIABLE];
  handToRespawns(ADDRESS_VARIABLE, socketPath ?? '');
  return (call, signal) => callParent<Verdict>('/judge', call, signal);
}

import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type {
  Listed,
  ListedServer,
  NamedServer,
  Outcome,
  Scope,
  ServerConfig,
  ServerStatus,
} from '../../protocol/abilities';
import { maskedAddress, maskedArguments } from '../../protocol/server-secrets';
import type { Pi } from '../host';
import { JsonFile } from '../json-file';
import { folderOf } from '../pi-folders';
import { refusalFor, scopesIn } from './pi-files';

/** As far as it can be relied on: the file is the user's, and Pi checks each entry only when it connects. */
interface Entry {
  command?: unknown;
  args?: unknown;
  url?: unknown;
  env?: object;
  headers?: object;
  enabled?: unknown;
}
type McpFile = { mcpServers: Record<string, Entry | null> };

interface PiReport {
  servers: { name: string; enabled: boolean; state: string; tools: string[]; error?: string }[];
  errors: string[];
}

const SHORTEST_SECRET = 6;
const ADDRESS = /https?:\/\/\S+/;

const fileOf = (pi: Pi, scope: Scope, cwd: string): string => join(folderOf(pi, scope, cwd), 'mcp.json');
/** Pi takes names that differ only in `-` and `_` for one. */
const identityOf = (name: string): string => name.replaceAll('-', '_');
const argumentsOf = ({ args }: Entry): string[] => (Array.isArray(args) ? args.map(String) : []);

function summaryOf(entry: Entry): string {
  if (typeof entry.url === 'string') return URL.parse(entry.url)?.host ?? '';
  const subject = argumentsOf(entry).find((word) => !/^(-y|--yes)$/.test(word)) ?? '';
  const program = typeof entry.command === 'string' ? basename(entry.command) : '';
  return /^(npx|uvx|bunx)$/.test(program) && !subject.startsWith('-') ? `${program} ${subject}` : program;
}

function readEntries(pi: Pi, cwd: string) {
  const entries = new Map<string, { scope: Scope; entry: Entry }>();
  const files = scopesIn(pi, cwd).map((scope) => ({
    scope,
    file: new JsonFile<McpFile>(fileOf(pi, scope, cwd)),
  }));
  for (const { scope, file } of files) {
    for (const [name, entry] of Object.entries(file.content.mcpServers ?? {})) {
      // A folder's entry with neither of these only adjusts the personal one.
      const base = entry?.command || entry?.url ? {} : entries.get(name)?.entry;
      entries.set(name, { scope, entry: { ...base, ...entry } });
    }
  }
  return { entries, fault: files.flatMap(({ file }) => file.fault ?? [])[0] ?? null };
}

export function listServers(pi: Pi, cwd: string): Listed<ListedServer> {
  const { entries, fault } = readEntries(pi, cwd);
  const signIns = Object.entries(
    new JsonFile<Record<string, { tokens?: unknown }>>(join(pi.getAgentDir(), 'mcp-auth.json')).content,
  );
  const items = [...entries].map(([name, { scope, entry }]) => {
    const url = typeof entry.url === 'string' ? URL.parse(entry.url)?.href : undefined;
    return {
      name,
      scope,
      summary: summaryOf(entry),
      remote: entry.url !== undefined,
      on: entry.enabled !== false,
      signedIn: signIns.some(([key, state]) => state?.tokens && key === `mcp__${identityOf(name)}|${url}`),
    };
  });
  return { items, fault };
}

export async function addServers(pi: Pi, servers: NamedServer[]): Promise<Outcome> {
  let taken: string | undefined;
  const fault = await JsonFile.edit<McpFile>(fileOf(pi, 'user', ''), (file) => {
    const names = [...Object.keys(file.content.mcpServers ?? {}), ...servers.map(({ name }) => name)];
    taken = servers.find(
      ({ name }) => names.filter((other) => identityOf(other) === identityOf(name)).length > 1,
    )?.name;
    if (!taken) for (const { name, config } of servers) file.set(['mcpServers', name], config);
  });
  return taken ? { kind: 'name-taken', details: taken } : refusalFor(fault);
}

/** The entry that says how a server is reached, which a folder's entry may only adjust. */
export function definitionOf(pi: Pi, cwd: string, name: string): { path: string; config: ServerConfig } {
  const found = scopesIn(pi, cwd).flatMap((scope) => {
    const path = fileOf(pi, scope, cwd);
    const entry = new JsonFile<McpFile>(path).content.mcpServers?.[name];
    return entry ? [{ path, config: { ...entry } }] : [];
  });
  const definition = found.findLast(({ config }) => config.command || config.url) ?? found[0];
  if (!definition) throw new Error(`No such server: ${name}`);
  return definition;
}

export async function switchServer(
  pi: Pi,
  cwd: string,
  scope: Scope,
  name: string,
  on: boolean,
): Promise<Outcome> {
  const change = (file: JsonFile<McpFile>): void => {
    if (file.content.mcpServers?.[name]) file.set(['mcpServers', name, 'enabled'], on);
  };
  return refusalFor(await JsonFile.edit(fileOf(pi, scope, cwd), change));
}

/** Runs one of Pi's `mcp` commands here, in a child that does nothing else. */
async function runCommand(pi: Pi, cwd: string, args: string[], hear?: (line: string) => void) {
  const said: string[] = [];
  const complained: string[] = [];
  console.log = (line: string) => {
    said.push(line);
    hear?.(line);
  };
  console.error = (line: string) => void complained.push(line);
  process.chdir(cwd);
  await pi.main(['mcp', ...args]);
  return { failed: !!process.exitCode, output: said.join('\n'), error: complained.join('\n') };
}

/** A server's error may repeat what it was started with. */
function withoutSecrets(text: string, entry: Entry = {}): string {
  const secrets: string[] = [];
  const note = (secret: string): string => String(secrets.push(secret, ...secret.split(/[ :=]/)));
  for (const value of Object.values({ ...entry.env, ...entry.headers })) note(String(value));
  maskedArguments(String(entry.command), argumentsOf(entry), note);
  if (typeof entry.url === 'string') maskedAddress(entry.url, note);
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .reduce((rest, secret) => rest.replaceAll(secret, '•••'), text);
}

export async function checkServers(pi: Pi, cwd: string): Promise<ServerStatus[]> {
  const { entries } = readEntries(pi, cwd);
  const report = JSON.parse((await runCommand(pi, cwd, ['list', '--json'])).output) as PiReport;
  return [...entries].map(([name, { entry }]) => {
    const server = report.servers.find((each) => each.name === name);
    const error = server?.error ?? report.errors.find((line) => line.includes(`"${name}"`));
    const state =
      server?.state === 'needs-auth'
        ? 'needs-sign-in'
        : server?.state === 'connected'
          ? 'connected'
          : 'failed';
    return { name, state, tools: server?.tools ?? [], error: error && withoutSecrets(error, entry) };
  });
}

/** Pi opens the browser and waits for it to come back. */
export async function signIn(
  pi: Pi,
  cwd: string,
  name: string,
  showAddress: (url: string) => void,
): Promise<Outcome> {
  const { failed, error } = await runCommand(pi, cwd, ['login', '--', name], (line) => {
    const url = ADDRESS.exec(line)?.[0];
    if (url) showAddress(url);
  });
  return failed
    ? {
        kind: 'sign-in-failed',
        details: withoutSecrets(error, readEntries(pi, cwd).entries.get(name)?.entry),
      }
    : null;
}

export async function signOut(pi: Pi, cwd: string, name: string): Promise<null> {
  const { failed, error } = await runCommand(pi, cwd, ['logout', '--', name]);
  if (failed) throw new Error(error);
  return null;
}

async function dropSignIn(pi: Pi, cwd: string, name: string): Promise<void> {
  const { items } = listServers(pi, cwd);
  if (items.some((server) => server.name === name && server.signedIn)) await signOut(pi, cwd, name);
}

export async function replaceServer(
  pi: Pi,
  cwd: string,
  name: string,
  before: ServerConfig,
  after: NamedServer,
): Promise<Outcome> {
  const { path, config } = definitionOf(pi, cwd, name);
  if (!isDeepStrictEqual(config, before)) return { kind: 'server-changed' };
  const others = [...readEntries(pi, cwd).entries.keys()].filter((other) => other !== name);
  if (others.some((other) => identityOf(other) === identityOf(after.name)))
    return { kind: 'name-taken', details: after.name };
  // Pi keeps a sign-in under the name and address, where nothing could remove it afterwards.
  if (after.name !== name || after.config.url !== before.url) await dropSignIn(pi, cwd, name);
  return refusalFor(
    await JsonFile.edit(path, (file) => {
      if (after.name !== name) file.set(['mcpServers', name], undefined);
      file.set(['mcpServers', after.name], after.config);
    }),
  );
}

export async function removeServer(pi: Pi, cwd: string, scope: Scope, name: string): Promise<Outcome> {
  await dropSignIn(pi, cwd, name);
  return refusalFor(
    await JsonFile.edit(fileOf(pi, scope, cwd), (file) => file.set(['mcpServers', name], undefined)),
  );
}

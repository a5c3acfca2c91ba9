import { app, session } from 'electron';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CERTIFICATES_VARIABLE, type Surroundings } from '../../rpc-bridge/protocol/process-service';
import { log } from '../shell/log';
import { askLoginShell } from './login-shell';
import { proxyAddress, withoutElectron } from './variables';

const SHELL_DEADLINE_MS = 8000;
const PROXY_DEADLINE_MS = 2000;
/** The system is asked for its proxy to these, since a script may name one for some only. Nothing is sent to them. */
const PROVIDERS = [
  'api.openai.com',
  'api.anthropic.com',
  'generativelanguage.googleapis.com',
  'openrouter.ai',
];

/** Gives this process the login shell's variables, which a desktop icon does not pass on. Answers with the changes. */
export async function adoptLoginShell(): Promise<Record<string, string>> {
  const { SHELL: shell } = process.env;
  if (!shell || process.platform === 'win32' || process.stdout.isTTY) return {};
  const quitting = new AbortController();
  app.once('will-quit', () => quitting.abort());
  const signal = AbortSignal.any([quitting.signal, AbortSignal.timeout(SHELL_DEADLINE_MS)]);
  const found = await askLoginShell(shell, withoutElectron(process.env), signal);
  if (!found) log.warn('The login shell did not tell its variables');
  // Whoever started Pinyon with one of Pi's variables meant it.
  const isGiven = (name: string): boolean => name.startsWith('PI_') && !!process.env[name];
  const changes = Object.fromEntries(
    Object.entries(found ?? {}).filter(([name, value]) => value !== process.env[name] && !isGiven(name)),
  );
  Object.assign(process.env, changes);
  return changes;
}

/** Electron's fuse against NODE_OPTIONS also takes this variable away, from every copy of it that starts. */
function extraCertificates(): Record<string, string> {
  const atLaunch = process.platform === 'linux' ? readFileSync('/proc/self/environ', 'utf8') : '';
  const file = process.env.NODE_EXTRA_CA_CERTS ?? /(?:^|\0)NODE_EXTRA_CA_CERTS=([^\0]+)/.exec(atLaunch)?.[1];
  return file ? { NODE_EXTRA_CA_CERTS: file, [CERTIFICATES_VARIABLE]: file } : {};
}

export async function systemProxyFor(origin: string): Promise<string | null> {
  const rules = await Promise.race([
    session.defaultSession.resolveProxy(origin).catch(() => ''),
    sleep(PROXY_DEADLINE_MS, '', { ref: false }),
  ]);
  return proxyAddress(rules);
}

/** Asked for each new agent, as the proxy changes with the network. */
export async function surroundings(fromShell: Promise<Record<string, string>>): Promise<Surroundings> {
  const proxies = Promise.all(PROVIDERS.map((host) => systemProxyFor(`https://${host}`)));
  const variables = { ...withoutElectron(await fromShell), ...extraCertificates() };
  return { variables, systemProxy: (await proxies).find(Boolean) ?? null };
}

import { app, session } from 'electron';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Surroundings } from '../../rpc-bridge/protocol/process-service';
import { log } from '../shell/log';
import { askLoginShell } from './login-shell';
import { proxyAddress, withoutElectron } from './variables';

const SHELL_DEADLINE_MS = 8000;
const PROXY_DEADLINE_MS = 2000;
/** Stands for all providers when the system is asked for its proxy. Nothing is sent to it. */
const SOME_PROVIDER = 'https://pi.dev/';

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

/** Asked for each new agent, as the proxy changes with the network. */
export async function surroundings(fromShell: Promise<Record<string, string>>): Promise<Surroundings> {
  const rules = Promise.race([
    session.defaultSession.resolveProxy(SOME_PROVIDER).catch(() => ''),
    sleep(PROXY_DEADLINE_MS, '', { ref: false }),
  ]);
  return { variables: withoutElectron(await fromShell), systemProxy: proxyAddress(await rules) };
}

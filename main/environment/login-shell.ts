import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { signalGroups } from '../../rpc-bridge/process-groups';

/** These describe the shell that was asked, not the user's set-up. */
const SHELLS_OWN = new Set(['_', 'PWD', 'OLDPWD', 'SHLVL']);

function variablesIn(listing: string): Record<string, string> {
  const pairs = listing.split('\0').flatMap((pair): [string, string][] => {
    const at = pair.indexOf('=');
    return at > 0 ? [[pair.slice(0, at), pair.slice(at + 1)]] : [];
  });
  return Object.fromEntries(pairs.filter(([name]) => !SHELLS_OWN.has(name)));
}

/** The variables that a terminal would have; null if the shell fails or `signal` ends the wait. */
export function askLoginShell(
  shell: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Record<string, string> | null> {
  // Start-up files print greetings, so the listing stands between two marks.
  const mark = randomUUID();
  const command = `echo ${mark}; /usr/bin/env -0; echo ${mark}`;
  // The C shells take -l only alone.
  const flags = shell.endsWith('csh') ? ['-i', '-c'] : ['-i', '-l', '-c'];
  const child = spawn(shell, [...flags, command], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const { promise, resolve } = Promise.withResolvers<Record<string, string> | null>();

  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    output += text;
    const [, listing, rest] = output.split(`${mark}\n`);
    // A helper that the shell started may hold the pipe open, so its end is not waited for.
    if (listing && rest !== undefined) resolve(variablesIn(listing));
  });
  const giveUp = (): void => {
    signalGroups(child.pid ? [child.pid] : [], 'SIGKILL');
    resolve(null);
  };
  signal.addEventListener('abort', giveUp);
  child.on('error', () => resolve(null)).on('close', () => resolve(null));
  return promise.finally(() => {
    signal.removeEventListener('abort', giveUp);
    child.stdout.destroy();
  });
}

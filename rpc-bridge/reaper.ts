import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

// Keeps the last line that it reads. When its input ends, agents get three seconds to leave by themselves.
const SCRIPT = `
while read -r line; do groups=$line; done
for second in 1 2 3; do
  [ -z "$groups" ] && exit
  sleep 1
  alive=
  for group in $groups; do kill -s 0 -- "-$group" && alive="$alive $group"; done
  groups=$alive
done
for group in $groups; do kill -s KILL -- "-$group"; done
`;

const owned = new Map<object, number[]>();
let reaper: Socket | undefined;

function start(): Socket {
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'pinyon-reaper'], {
    cwd: '/',
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // The next change starts another.
  const forget = (): void => void (reaper = undefined);
  child.on('error', forget).on('exit', forget).unref();
  return (child.stdin as Socket).on('error', () => {}).unref();
}

/**
 * Has these POSIX process groups ended if this process dies, in place of those that `owner` named before.
 * An agent sees to that itself, unless it hangs or is killed too; so a small shell stands by.
 */
export function reapAfterUs(owner: object, groups: number[]): void {
  if (groups.length > 0) owned.set(owner, groups);
  else owned.delete(owner);
  // To `kill`, groups 0 and 1 mean its own group and every process.
  const all = [...owned.values()].flat().filter((group) => group > 1);
  (reaper ??= start()).write(`${all.join(' ')}\n`);
}

import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

// Keeps the last line that it reads. When its input ends, those named get three seconds to leave by themselves.
const SCRIPT = `
while read -r line; do targets=$line; done
for second in 1 2 3; do
  [ -z "$targets" ] && exit
  sleep 1
  alive=
  for target in $targets; do kill -s 0 -- "$target" && alive="$alive $target"; done
  targets=$alive
done
for target in $targets; do kill -s KILL -- "$target"; done
`;

/** As `kill` takes them: a process by its id, a group by the negative of its id. */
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

function own(owner: object, targets: number[]): void {
  if (targets.length > 0) owned.set(owner, targets);
  else owned.delete(owner);
  reaper?.write(`${[...owned.values()].flat().join(' ')}\n`);
}

/**
 * Has these POSIX process groups ended if this process dies, in place of those that `owner` named before.
 * An agent sees to that itself, unless it hangs or is killed too; so a small shell stands by.
 */
export function reapAfterUs(owner: object, groups: number[]): void {
  reaper ??= start();
  // To `kill`, groups 0 and 1 mean its own group and every process.
  const targets = groups.filter((group) => group > 1).map((group) => -group);
  own(owner, targets);
}

/** The same for a child that shares our group. The shell starts with the first agent, to keep it out of launch. */
export function reapChildAfterUs(child: {
  pid: number | undefined;
  once(event: 'spawn', listener: () => void): unknown;
  once(event: 'exit', listener: () => void): unknown;
}): void {
  child.once('spawn', () => own(child, child.pid ? [child.pid] : []));
  child.once('exit', () => own(child, []));
}

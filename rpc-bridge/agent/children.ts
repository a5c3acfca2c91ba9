// Watches every process that Pi, its tools and its extensions start.
import childProcess, { ChildProcess } from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { GROUP_GRACE_MS, signalGroups } from '../process-groups';

const GROUP_CHECK_MS = 1000;

/** What every asynchronous way to start a process hands to `ChildProcess.prototype.spawn`. */
interface SpawnRequest {
  file: string;
  envPairs: string[];
  detached?: boolean;
  stdio?: unknown;
}

export function aroundSpawn(
  wrapper: (child: ChildProcess, request: SpawnRequest, spawn: () => unknown) => unknown,
): void {
  const prototype = ChildProcess.prototype as ChildProcess & {
    spawn: (this: ChildProcess, request: SpawnRequest) => unknown;
  };
  const { spawn } = prototype;
  prototype.spawn = function (request) {
    return wrapper(this, request, () => spawn.call(this, request));
  };
}

const kept: Record<string, string> = {};

/** Sets a variable that new copies of this program get, and no other process. */
export function handToRespawns(name: string, value: string): void {
  kept[name] = value;
  delete process.env[name];
}

/**
 * Takes variables out of the environment and gives them back only to new copies of this program.
 * With ELECTRON_RUN_AS_NODE an Electron app that a command starts would run as plain Node; without
 * it a subagent would open a second Pinyon window.
 */
export function keepForRespawns(names: string[]): void {
  for (const name of names) handToRespawns(name, process.env[name] ?? '');

  aroundSpawn((_, request, spawn) => {
    if (request.file === process.execPath) {
      request.envPairs.push(...Object.entries(kept).map((pair) => pair.join('=')));
    }
    return spawn();
  });
  for (const method of ['spawnSync', 'execFileSync'] as const) {
    const run = childProcess[method] as (file: string, ...rest: unknown[]) => unknown;
    const runKeeping = (file: string, ...rest: unknown[]): unknown => {
      if (file !== process.execPath) return run(file, ...rest);
      const args = Array.isArray(rest[0]) ? rest[0] : [];
      const options = (rest.find((item) => item && item !== args) ?? {}) as childProcess.CommonOptions;
      return run(file, args, { ...options, env: { ...(options.env ?? process.env), ...kept } });
    };
    Object.assign(childProcess, { [method]: runKeeping });
  }
  syncBuiltinESMExports();
}

/**
 * Commands and MCP servers each lead a process group, which outlives them when a job is left with `&`.
 * This process ends those groups as it exits, and reports them so that main can if it is killed.
 * Answers with a way to own a subagent's groups too, since that may be killed with no time to end them.
 */
export function ownProcessGroups(report: (groups: number[]) => void): (theirs: number[]) => void {
  if (process.platform === 'win32') return () => {};
  const groups = new Set<number>();

  // The number of a group that is gone may be given to a stranger.
  const forgetOnceEmpty = (group: number): void => {
    if (signalGroups([group], 0).length > 0) {
      setTimeout(forgetOnceEmpty, GROUP_CHECK_MS, group).unref();
    } else {
      groups.delete(group);
      report([...groups]);
    }
  };

  aroundSpawn((child, request, spawn) => {
    // Detached and not listened to is how a browser or another program is opened for the user.
    const isOurs = request.detached && request.stdio !== 'ignore';
    const result = spawn();
    const { pid } = child;
    if (isOurs && pid !== undefined) {
      report([...groups.add(pid)]);
      child.once('exit', () => forgetOnceEmpty(pid));
    }
    return result;
  });

  process.on('exit', () => {
    const asked = signalGroups(groups, 'SIGTERM');
    if (asked.length === 0) return;
    // No timer runs during exit.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, GROUP_GRACE_MS);
    signalGroups(asked, 'SIGKILL');
  });

  return (theirs) => {
    for (const group of new Set(theirs).difference(groups)) {
      report([...groups.add(group)]);
      forgetOnceEmpty(group);
    }
  };
}

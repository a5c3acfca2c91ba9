import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  parent: number;
  command: string;
}

/** Empty once the process has gone. */
export function readProc(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/PID/stat that follow the program's name, which may itself hold spaces. */
export const statOf = (pid: number) =>
  readProc(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ');

function listFromProc(): ProcessInfo[] {
  const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
  return pids.flatMap((pid) => {
    const [state, parent] = statOf(pid);
    if (!state || state === 'Z') return [];
    return { pid, parent: Number(parent), command: readProc(pid, 'cmdline').replaceAll('\0', ' ').trim() };
  });
}

function listFromCommand(program: string, ...args: string[]): ProcessInfo[] {
  const rows = execFileSync(program, args, { encoding: 'utf8' }).matchAll(/^ *(\d+) +(\d+) (.*)$/gm);
  return [...rows].map(([, pid, parent, command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
}

function listProcesses(): ProcessInfo[] {
  if (process.platform === 'linux') return listFromProc();
  if (process.platform === 'darwin') return listFromCommand('ps', '-Aww', '-o', 'pid=,ppid=,args=');
  const query = `Get-CimInstance Win32_Process | % { '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }`;
  return listFromCommand('powershell', '-NoProfile', '-Command', query);
}

export function descendantsOf(pid: number, all = listProcesses()): ProcessInfo[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** Those of an earlier listing that have not ended. */
export function stillRunning<Listed extends { pid: number }>(processes: Listed[]): Listed[] {
  const running = new Set(listProcesses().map(({ pid }) => pid));
  return processes.filter(({ pid }) => running.has(pid));
}

export function signalAll(processes: { pid: number }[], signal: NodeJS.Signals): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended by itself in the meantime.
    }
  }
}

export const killAll = (processes: { pid: number }[]) => signalAll(stillRunning(processes), 'SIGKILL');

import { readdirSync } from 'node:fs';
import { readProc, statOf } from '../support/processes';

const TICKS_PER_SECOND = 100;

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** User and system time, with that of the children each process has waited for. */
export const cpuSeconds = (pids: number[]) =>
  sum(pids.flatMap((pid) => statOf(pid).slice(11, 15).map(Number))) / TICKS_PER_SECOND;

/** The same to the nanosecond, for a window at rest: a thread that has ended no longer counts. */
export const threadSeconds = (pids: number[]) =>
  sum(
    pids.flatMap((pid) =>
      readdirSync(`/proc/${pid}/task`).map((thread) =>
        Number(readProc(pid, `task/${thread}/schedstat`).split(' ')[0]),
      ),
    ),
  ) / 1e9;

/** Proportional set size: a page shared by several processes counts once in all. */
export const memoryMegabytes = (pids: number[]) =>
  sum(pids.map((pid) => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024;

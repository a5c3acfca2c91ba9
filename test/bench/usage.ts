import { readProc, statOf } from '../support/processes';

const TICKS_PER_SECOND = 100;

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** User and system time, with that of the children each process has waited for. */
export const cpuSeconds = (pids: number[]) =>
  sum(pids.flatMap((pid) => statOf(pid).slice(11, 15).map(Number))) / TICKS_PER_SECOND;

/** Proportional set size: a page shared by several processes counts once in all. */
export const memoryMegabytes = (pids: number[]) =>
  sum(pids.map((pid) => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024;

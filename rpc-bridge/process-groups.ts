/** How long a process group has between being asked to end and being forced to. */
export const GROUP_GRACE_MS = 200;

/** Signals POSIX process groups and returns those that exist. Signal 0 only looks. */
export function signalGroups(groups: Iterable<number>, signal: NodeJS.Signals | 0): number[] {
  return [...groups].filter((group) => {
    try {
      // To `kill`, groups 0 and 1 mean our own group and every process.
      return group > 1 && process.kill(-group, signal);
    } catch {
      return false;
    }
  });
}

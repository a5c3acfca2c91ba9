const HELD = new Set(['EPERM', 'EBUSY', 'EACCES']);
const PAUSES_MS = [10, 40, 150, 400, 900];

/**
 * Windows refuses to rename or delete a file while a virus scanner or the indexer has it open, as they do
 * just after it is written. This blocks while it waits, so it is not for main.
 */
export function whenFree(act: () => void, platform = process.platform): void {
  for (const pause of platform === 'win32' ? PAUSES_MS : []) {
    try {
      return act();
    } catch (error) {
      if (!HELD.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  act();
}

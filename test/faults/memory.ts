import type { Pinyon } from '../support/pinyon';
import { readProc } from '../support/processes';

/** Of all its processes. Mapped files are left out, since their share changes with whatever else is running. */
export function ownMegabytes(app: Pinyon): number {
  const tables = [app, ...app.processes()].map(({ pid }) => readProc(pid, 'smaps_rollup'));
  const sizes = tables.join('').matchAll(/^Pss_(?:Anon|Shmem): +(\d+)/gm);
  return [...sizes].reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0) / 1024;
}

/** What outlives a garbage collection. A leak shows here long before it stands out from the garbage. */
export async function retained(app: Pinyon): Promise<Record<string, number>> {
  const page = await app.electron.context().newCDPSession(app.page);
  await page.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await page.send('Runtime.getHeapUsage');
  const { jsEventListeners } = await page.send('Memory.getDOMCounters');
  await page.detach();
  const mainBytes = await app.electron.evaluate(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('node:vm').runInNewContext('gc()');
    return process.memoryUsage().heapUsed;
  });
  return { pageBytes: usedSize + embedderHeapUsedSize, pageListeners: jsEventListeners, mainBytes };
}

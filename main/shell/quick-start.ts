import { enableCompileCache, flushCompileCache } from 'node:module';
import { z } from 'zod';

/** By then the first screen is up, and all that it needed has been loaded. */
const FLUSH_MS = 3000;

/** Spares a process work at launch. Call it before the bulk of its code is imported. */
export function startQuickly(cacheFolder: string | undefined): void {
  enableCompileCache(cacheFolder);
  // Node writes the cache only at a clean exit.
  setTimeout(flushCompileCache, FLUSH_MS).unref();
  // Compiling a schema costs more than the few values that each one checks here.
  z.config({ jitless: true });
}

import { enableCompileCache, flushCompileCache } from 'node:module';

/** By then the first screen is up, and all that it needed has been loaded. */
const FLUSH_MS = 3000;

/** Spares later launches the compiling of what this process imports from here on. */
export function cacheCompiledCode(folder: string | undefined): void {
  enableCompileCache(folder);
  // Node writes the cache only at a clean exit.
  setTimeout(flushCompileCache, FLUSH_MS).unref();
}

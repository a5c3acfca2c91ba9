import { dataPath } from './shell/paths';
import { cacheCompiledCode } from './shell/compile-cache';

cacheCompiledCode(dataPath('compile-cache'));
// Apart from this file, so that it comes from the cache too. It still runs before the app is ready.
void import('./start');

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join, matchesGlob, posix, sep } from 'node:path';
import { createInterface } from 'node:readline';
import type { Pi } from '../host';

/** Files and the folders on the way to them. ripgrep's own `--glob` would bring back what is ignored. */
async function glob(pattern: string, cwd: string, { limit }: { limit: number }): Promise<string[]> {
  const wanted = pattern.includes('/') ? posix.normalize(pattern) : `**/${pattern}`;
  const ignoresCase = pattern === pattern.toLowerCase();
  // A wildcard would pass over a name that starts with a dot.
  const undotted = (path: string): string => path.replaceAll(/(^|\/)\./g, '$1\u0001.');
  const matches = (path: string): boolean => {
    const name = (ignoresCase ? path.toLowerCase() : path).split(sep).join('/');
    return matchesGlob(undotted(name), undotted(wanted));
  };
  const args = ['--no-config', '--files', '--hidden', '--no-require-git', '--glob', '!.git'];
  const child = spawn('rg', args, { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(child, 'spawn');
  const seen = new Set(['.']);
  const found: string[] = [];
  for await (const file of createInterface({ input: child.stdout })) {
    for (let path = file; !seen.has(path); path = dirname(path)) {
      if (path !== file) seen.add(path);
      if (matches(path)) found.push(join(cwd, path));
    }
    if (found.length >= limit) break;
  }
  child.kill();
  return found.sort();
}

/** Pi's `find` would download `fd` on first use. This one lists with the ripgrep that Pinyon brings. */
export function findWithRipgrep(pi: Pi, cwd: string): ReturnType<Pi['createFindToolDefinition']> {
  return {
    ...pi.createFindToolDefinition(cwd, { operations: { exists: existsSync, glob } }),
    defaultActive: false,
  };
}

import { execFileSync, spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';

/** Where downloads that outlive a checkout are kept. */
export const cacheFolder = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');

export const hasMicromamba = () => spawnSync('micromamba', ['--version']).status === 0;

/** Runs micromamba against conda-forge alone and gives what it printed. */
export function micromamba(...args: string[]): string {
  return execFileSync('micromamba', [...args, '--override-channels', '--channel', 'conda-forge'], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { expect } from './expect';
import { sandboxFlags } from '../../scripts/lib/electron';
import { listeningAddresses } from './checklist';
import type { ScratchHome } from './home';
import { descendantsOf, killAll } from './processes';

const ON = '1'.charCodeAt(0);

/** Reads the fuses, then starts the package as it ships, with the debugger and a preloaded script asked for. */
export async function expectFusesToHold(executable: string, home: ScratchHome): Promise<void> {
  const wire = await getCurrentFuseWire(executable);
  const on = Object.entries(Fuse).filter(([, place]) => typeof place === 'number' && wire[place] === ON);
  expect(on.map(([name]) => name)).toEqual([
    'RunAsNode',
    'EnableEmbeddedAsarIntegrityValidation',
    'OnlyLoadAppFromAsar',
  ]);

  const script = home.write(
    'preloaded.cjs',
    `require('node:fs').writeFileSync(__dirname + '/preloaded', '')`,
  );
  const app = spawn(executable, [...home.flags, ...sandboxFlags, '--inspect=127.0.0.1:0'], {
    env: { ...home.env, NODE_OPTIONS: `--require ${JSON.stringify(script)}` },
    stdio: 'ignore',
  });
  const exited = once(app, 'exit');
  const family = () => [{ pid: app.pid!, command: '' }, ...descendantsOf(app.pid!)];
  try {
    // An agent is parked only once the page has loaded, and makes this folder as its code starts.
    await expect.poll(() => home.exists('.user-data/compile-cache')).toBe(true);
    expect(listeningAddresses(family().map(({ pid }) => pid))).toEqual([]);
    expect(home.exists('preloaded')).toBe(false);
  } finally {
    killAll(family());
    await exited;
  }
}

/** Playwright drives main through Node's debugger, so a test's own copy of the package gets that back. */
export async function letPlaywrightIn(executable: string): Promise<void> {
  await flipFuses(executable, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === 'darwin',
    [Fuse.EnableNodeCliInspectArguments]: true,
  });
}

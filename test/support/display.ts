import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import type { Readable } from 'node:stream';

/**
 * On Linux, gives this process and its children a screen of their own, so that nothing shares its focus or
 * clipboard. Returns the function that closes it.
 */
export async function openDisplay(): Promise<() => void> {
  if (process.platform !== 'linux') return () => {};
  // With -displayfd the server picks a free number itself, which is safe when several start at once.
  const args = [
    '-displayfd',
    '3',
    '-screen',
    '0',
    '2880x1920x24',
    '-dpi',
    '96',
    '-nolisten',
    'tcp',
    '-noreset',
  ];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const close = () => void server.kill();
  process.once('exit', close);

  const number = (await text(server.stdio[3] as Readable)).trim();
  if (!number) throw new Error('Xvfb did not start.');
  process.env.DISPLAY = `:${number}`;
  delete process.env.WAYLAND_DISPLAY;
  delete process.env.XDG_RUNTIME_DIR;
  return close;
}

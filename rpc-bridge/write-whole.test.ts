import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { writeWhole, writeWholeSync } from './write-whole';

const folder = mkdtempSync(join(tmpdir(), 'write-whole-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(Object.entries({ writeWhole, writeWholeSync }))('%s', (name, write) => {
  const file = join(folder, name, 'notes.txt');

  test('writes text, bytes and nothing', async () => {
    for (const content of ['中文 text', new Uint8Array([0, 255, 7]), '']) {
      await write(file, content);
      expect(readFileSync(file)).toEqual(Buffer.from(content));
    }
  });

  test('writes a file whose name is nearly as long as a name can be', async () => {
    const long = join(folder, name, `${'长'.repeat(83)}.docx`);
    await write(long, 'text');
    expect(readFileSync(long, 'utf8')).toBe('text');
  });

  test.skipIf(process.platform === 'win32')('keeps the old file when only a part fits', async () => {
    await write(file, 'old');
    const script = `
      const writers = await import(${JSON.stringify(new URL('write-whole.ts', import.meta.url))});
      process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
      try { await writers.${name}(process.argv[1], 'new'.repeat(9000)); } catch ({ code }) { console.log(code); }`;
    const node = [process.execPath, '--input-type=module', '-e', script, file];
    const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...node], { encoding: 'utf8' });
    expect(readFileSync(file, 'utf8')).toBe('old');
    expect(stdout.trim()).toBe('EFBIG');
  });
});

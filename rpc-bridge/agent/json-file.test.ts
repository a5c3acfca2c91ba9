import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test as base, vi } from 'vitest';
import { ScratchHome } from '../../test/support/home';
import { JsonFile } from './json-file';

const test = base.extend<{ path: string }>({
  async path({}, use) {
    const home = new ScratchHome();
    await use(home.resolve('settings.json'));
    home.remove();
  },
});

afterEach(() => void vi.useRealTimers());

const edit = (path) => JsonFile.edit(path, (file) => file.set(['theme'], 'dark'));

test('an edit outwaits the lock that a killed Pi left', async ({ path }) => {
  fs.mkdirSync(`${path}.lock`);
  vi.useFakeTimers();
  const editing = edit(path);
  await vi.advanceTimersByTimeAsync(5000);
  expect(fs.existsSync(path)).toBe(false);
  await vi.runAllTimersAsync();
  expect(await editing).toBeNull();
  expect(JSON.parse(fs.readFileSync(path, 'utf8'))).toEqual({ theme: 'dark' });
});

test('Pi, which waits for the lock without yielding, never finds it held by its own process', async ({
  path,
}) => {
  const seen = { done: false, locked: false };
  void edit(path).then(() => (seen.done = true));
  while (!seen.done) {
    seen.locked ||= fs.existsSync(`${path}.lock`);
    await setImmediate();
  }
  expect(seen.locked).toBe(false);
});

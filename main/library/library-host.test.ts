import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startLibrary } from './library-host';

const { fork } = vi.hoisted(() => ({ fork: vi.fn() }));
vi.mock('electron', () => ({
  app: { getAppPath: () => '' },
  utilityProcess: { fork },
  MessageChannelMain: class {
    port2 = { on() {}, start() {}, postMessage() {} };
  },
}));

function start() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  fork.mockReset().mockImplementation(() => Object.assign(new EventEmitter(), { postMessage() {} }));
  return startLibrary({ userData: '', env: {} });
}

async function die() {
  fork.mock.results.at(-1).value.emit('exit');
  await new Promise((resolve) => process.nextTick(resolve));
}

async function waitAfterDeath() {
  const diedAt = Date.now();
  await die();
  vi.advanceTimersToNextTimer();
  return (Date.now() - diedAt) / 1000;
}

test('a library that keeps failing starts at longer intervals, and at once after a sound run', async () => {
  start();
  for (const wait of [0.25, 0.5, 1, 2, 4, 8, 16, 32, 60, 60]) expect(await waitAfterDeath()).toBe(wait);
  vi.advanceTimersByTime(15_000);
  expect(await waitAfterDeath()).toBe(0);
  expect(fork).toHaveBeenCalledTimes(12);
});

test('from its third early end it is told of, calls do not wait, and the user can start it at once', async () => {
  const library = start();
  await waitAfterDeath();
  await waitAfterDeath();
  expect(library.isFailing()).toBe(false);
  await die();
  expect(library.isFailing()).toBe(true);
  await expect(library.api.rescan()).rejects.toThrow('keeps stopping');
  library.restart();
  expect([library.isFailing(), fork.mock.calls.length]).toEqual([false, 4]);
  vi.advanceTimersByTime(5000);
  expect(fork).toHaveBeenCalledTimes(4);
});

test('a library that does not answer is told of', () => {
  const library = start();
  library.check();
  vi.advanceTimersByTime(19_000);
  expect(library.isFailing()).toBe(false);
  vi.advanceTimersByTime(1000);
  expect(library.isFailing()).toBe(true);
});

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

test('a library that keeps failing starts at longer intervals, and at once after a sound run', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  fork.mockImplementation(() => Object.assign(new EventEmitter(), { postMessage() {} }));
  startLibrary({ userData: '', env: {} });
  const waitAfterDeath = () => {
    const diedAt = Date.now();
    fork.mock.results.at(-1).value.emit('exit');
    vi.advanceTimersToNextTimer();
    return (Date.now() - diedAt) / 1000;
  };
  expect(Array.from({ length: 10 }, waitAfterDeath)).toEqual([0.25, 0.5, 1, 2, 4, 8, 16, 32, 60, 60]);
  vi.advanceTimersByTime(5000);
  expect(waitAfterDeath()).toBe(0);
  expect(fork).toHaveBeenCalledTimes(12);
});

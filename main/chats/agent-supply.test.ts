import { expect, onTestFinished, test, vi } from 'vitest';
import { AgentSupply } from './agent-supply';

function start(ping) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  return new AgentSupply(() => {
    const { promise: exited, resolve } = Promise.withResolvers();
    return { owesAnswer: true, ping, exited, kill: resolve };
  });
}

const never = () => new Promise(() => {});

test('a parked child that hangs with work to do gives way to another', async () => {
  const supply = start(never);
  const frozen = supply.parked;
  await vi.advanceTimersByTimeAsync(30_000);
  expect(supply.parked).toBe(frozen);
  await vi.advanceTimersByTimeAsync(1000);
  expect(supply.parked).not.toBe(frozen);
});

test('one that is slow but there is left alone, and nothing polls once it has answered', async () => {
  const supply = start(async () => {});
  const { parked } = supply;
  await vi.advanceTimersByTimeAsync(60_000);
  parked.owesAnswer = false;
  await vi.advanceTimersByTimeAsync(1000);
  expect(vi.getTimerCount()).toBe(0);
  expect(supply.parked).toBe(parked);
});

test('one that a chat has taken is for the user to end', async () => {
  const supply = start(never);
  const { parked } = supply;
  supply.take();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await Promise.race([parked.exited, Promise.resolve('running')])).toBe('running');
});

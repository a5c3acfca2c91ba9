import { expect, test, vi } from 'vitest';
import { heedingStop, unlessStopped } from './stopping';

test('a stop is heard while the work lasts, and not after it', async () => {
  const stop = new AbortController();
  const [ended, lasting] = [vi.fn(), vi.fn()];
  const work = Promise.withResolvers();
  const waiting = heedingStop(work.promise, stop.signal, lasting);
  await expect(heedingStop(Promise.reject(new Error('failed')), stop.signal, ended)).rejects.toThrow(
    'failed',
  );
  stop.abort();
  work.resolve('done');
  expect(await waiting).toBe('done');
  expect([ended.mock.calls.length, lasting.mock.calls.length]).toEqual([0, 1]);
});

test('waiting ends at a stop, also one that came first', async () => {
  const stop = new AbortController();
  const endless = unlessStopped(new Promise(() => {}), stop.signal);
  stop.abort(new Error('stopped'));
  await expect(endless).rejects.toThrow('stopped');
  await expect(unlessStopped(Promise.resolve(1), stop.signal)).rejects.toThrow('stopped');
  expect(await unlessStopped(Promise.resolve(1), undefined)).toBe(1);
});

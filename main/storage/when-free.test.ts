import { expect, test, vi } from 'vitest';
import { whenFree } from './when-free';

const failingOnce = (code: string) =>
  vi.fn().mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });

test('only a file that Windows holds is tried again', () => {
  const held = failingOnce('EBUSY');
  whenFree(held, 'win32');
  expect(held).toHaveBeenCalledTimes(2);
  expect(() => whenFree(failingOnce('ENOSPC'), 'win32')).toThrow('ENOSPC');
  expect(() => whenFree(failingOnce('EPERM'), 'linux')).toThrow('EPERM');
});

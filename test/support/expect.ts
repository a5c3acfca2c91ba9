import { expect as base } from '@playwright/test';

const WAIT = { timeout: 30_000 };

/** Playwright's own `poll` gives up when its function throws, as on a file that is only half written. */
const poll = (read: () => unknown, options?: Parameters<typeof base.poll>[1]) =>
  base.poll(async () => {
    let value: unknown;
    await base(async () => void (value = await read())).toPass(WAIT);
    return value;
  }, options);

export const expect = new Proxy(base, {
  get: (own, name) => (name === 'poll' ? poll : Reflect.get(own, name)),
});

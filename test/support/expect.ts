import { expect as base } from '@playwright/test';

const WAIT = { timeout: 30_000 };

/** Playwright's own `poll` gives up when its function throws, as on a file that is only half written. */
const poll = (read, options) =>
  base.poll(async () => {
    let value;
    await base(async () => void (value = await read())).toPass(WAIT);
    return value;
  }, options);

export const expect = new Proxy(base, {
  get: (own, name) => (name === 'poll' ? poll : Reflect.get(own, name)),
});

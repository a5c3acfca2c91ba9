import net from 'node:net';
import { afterEach, expect, vi } from 'vitest';
import { PI_DIR, test } from '../../test/support/agent';
import { importPi } from './pi-internals/import-pi';
import { APIS, rehearse } from './rehearsal';

afterEach(() => vi.restoreAllMocks());

test("a rehearsal goes through each provider's client and opens no connection", async ({ home }) => {
  const pi = await importPi(PI_DIR);
  const runtime = await pi.ModelRuntime.create({
    authPath: home.resolve('auth.json'),
    modelsPath: home.resolve('models.json'),
  });
  const connect = vi.spyOn(net.Socket.prototype, 'connect').mockImplementation(() => {
    throw new Error('No connection may be opened');
  });
  const fetched = vi.spyOn(globalThis, 'fetch');
  const models = runtime.getModels().filter(({ api }) => APIS.includes(api));
  for (const model of new Map(models.map((one) => [`${one.provider} ${one.api}`, one])).values())
    await rehearse(runtime, model);

  expect(connect).not.toHaveBeenCalled();
  expect(new Set(fetched.mock.calls.map(([address]) => address))).toEqual(
    new Set(['data:text/event-stream,']),
  );
});

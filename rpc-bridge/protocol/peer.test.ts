import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Peer } from './peer';
import { call, defineService, event } from './service';

const sums = defineService({
  name: 'sums',
  calls: {
    double: call(z.number()).returns<number>(),
    wait: call(z.void()).returns<void>(),
    huge: call(z.void()).returns<bigint>(),
  },
  events: { doubled: event<number>() },
});

function pair() {
  const [client, server] = [new Peer(), new Peer()];
  const emit = server.serve(sums, {
    double: (value) => (emit('doubled', value), value * 2),
    huge: () => 1n,
    wait: () => new Promise<void>(() => {}),
  });
  const join = () => {
    const line = new EventEmitter();
    const end = (mine: string, theirs: string) => ({
      post: (message: unknown) => line.emit(theirs, JSON.parse(JSON.stringify(message))),
      listen: (receive: (message: unknown) => void) => line.on(mine, receive),
    });
    server.attach(end('server', 'client'));
    client.attach(end('client', 'server'));
  };
  return { client, join, remote: client.use<typeof sums>('sums') };
}

test('a call waits for the connection, and listeners outlast it', async () => {
  const { join, remote } = pair();
  const heard: number[] = [];
  remote.on('doubled', (value) => heard.push(value));
  const early = remote.double(2);
  join();
  expect(await early).toBe(4);
  join();
  expect(await remote.double(3)).toBe(6);
  expect(heard).toEqual([2, 3]);
});

test('input that the contract does not allow never reaches the handler', async () => {
  const { join, remote } = pair();
  join();
  await expect(remote.double('2' as never)).rejects.toThrow('expected number');
});

test('closing fails the calls in flight and all later ones', async () => {
  const { client, join, remote } = pair();
  join();
  const waiting = remote.wait();
  client.close(new Error('gone'));
  await expect(waiting).rejects.toThrow('gone');
  await expect(remote.double(1)).rejects.toThrow('gone');
});

test('a listener that throws is reported, and the others still hear', async () => {
  const report = vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const { join, remote } = pair();
  const heard: number[] = [];
  remote.on('doubled', () => {
    throw new Error('Careless');
  });
  remote.on('doubled', (value) => heard.push(value));
  join();
  await remote.double(2);
  expect(heard).toEqual([2]);
  expect(report).toHaveBeenCalledWith(new Error('Careless'));
});

test('an answer that cannot be sent fails its call', async () => {
  const { join, remote } = pair();
  join();
  await expect(remote.huge()).rejects.toThrow('could not be sent');
});

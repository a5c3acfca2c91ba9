import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { RpcClient } from './client';

function connect() {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const log = [];
  const events = [];
  const client = new RpcClient({ input, output, log: (line) => log.push(line) });
  client.onEvent((event) => events.push(event));
  const sent = () =>
    String(input.read())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const say = (...lines) =>
    output.emit(
      'data',
      Buffer.from(
        lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join(''),
      ),
    );
  return { client, log, events, sent, say };
}

test('responses are matched by id, in any order', async () => {
  const { client, sent, say } = connect();
  const answers = ['a', 'b', 'c'].map((outputPath) => client.request({ type: 'export_html', outputPath }));
  const [a, b, c] = sent().map(({ id }) => ({ id, type: 'response', command: 'export_html' }));
  say(
    { ...c, success: true, data: { path: 'c', size: 3 } },
    { ...b, success: false, error: 'Disk full' },
    { ...a, success: true, data: { path: 'a' } },
  );
  expect(await Promise.allSettled(answers)).toEqual([
    { status: 'fulfilled', value: { path: 'a' } },
    { status: 'rejected', reason: new Error('Disk full') },
    { status: 'fulfilled', value: { path: 'c', size: 3 } },
  ]);
});

test('closing fails the pending requests and later ones', async () => {
  const { client } = connect();
  const pending = client.request({ type: 'abort' });
  client.close(new Error('Gone'));
  await expect(pending).rejects.toThrow('Gone');
  await expect(client.request({ type: 'abort' })).rejects.toThrow('Gone');
});

test('what is not a record is noted once, without its words, and costs no record', () => {
  const { log, events, say } = connect();
  say('Loading…', 'null', '[1]', '', '50% {"type":"turn_start"}', { type: 'from_the_future', n: 1 });
  expect(log).toEqual(["Something printed between Pi's records"]);
  expect(events).toEqual([
    { type: 'turn_start' },
    { type: 'unknown', record: { type: 'from_the_future', n: 1 } },
  ]);
});

test('a listener that throws stops neither the others nor the next record', () => {
  const { client, log, events, say } = connect();
  const stop = client.onEvent(() => {
    throw new Error('Oops');
  });
  say({ type: 'agent_start' }, { type: 'turn_start' });
  stop();
  say({ type: 'turn_start' });
  expect(events).toHaveLength(3);
  expect(log).toHaveLength(2);
});

import { expect, test } from 'vitest';
import { writeMessage } from '../../preload/contract/message-blocks';
import { Outbox } from './outbox';

test('after a crash, a picture without words counts as sent only if the file holds it', () => {
  const picture = (name) => ({ kind: 'picture', name, location: `/photos/${name}` });
  let items = ['lost.png', 'arrived.png'].map((name) => ({
    id: name,
    message: { text: '', attachments: [picture(name)] },
    sentAt: 1,
    status: 'queued',
  }));
  const outbox = new Outbox({ state: () => ({ outbox: items }), save: (saved) => (items = saved) });
  outbox.reconcile([
    { time: 2, text: 'An earlier message' },
    {
      time: 3,
      text: writeMessage({ words: '', blocks: [{ ...picture('arrived.png'), pictures: 1, text: '' }] }),
    },
  ]);
  expect(items).toMatchObject([{ id: 'lost.png', status: 'unsent' }]);
});

test('a waiting message is not taken for one with the same words that has been answered', async () => {
  let items = [];
  const state = () => ({ outbox: items, shellRuns: [], activity: { kind: 'idle' } });
  const handed = Promise.withResolvers();
  const handOver = () => new Promise(() => handed.resolve());
  const outbox = new Outbox({ state, save: (saved) => (items = saved), prepare: async () => handOver });
  outbox.add({ text: 'Go on' }, 'steer');
  outbox.add({ text: 'Go on' }, 'steer');
  const [, second] = items;
  await handed.promise;
  const time = second.sentAt + 5;
  outbox.follow({ type: 'message_start', message: { role: 'user', content: 'Go on', timestamp: time } });
  outbox.follow({ type: 'message_start', message: { role: 'assistant' } });
  outbox.reconcile([{ time, text: 'Go on' }]);
  expect(items).toMatchObject([{ id: second.id, status: 'unsent' }]);
});

test('messages that were set aside are settled later, and one that was sent since is left alone', () => {
  let items = [2, 3].map((time) => ({
    id: `at ${time}`,
    message: { text: 'Go' },
    sentAt: 1,
    deliveredAt: time,
    status: 'delivered',
  }));
  const outbox = new Outbox({ state: () => ({ outbox: items }), save: (saved) => (items = saved) });
  const unsure = outbox.setAside();
  expect(items.map(({ status }) => status)).toEqual(['unsure', 'unsure']);
  items.push({ id: 'new', message: { text: 'Go' }, sentAt: 4, status: 'sending' });
  outbox.reconcile([{ time: 2, text: 'Go' }], unsure);
  expect(items).toMatchObject([
    { id: 'at 3', status: 'unsent' },
    { id: 'new', status: 'sending' },
  ]);
});

test('a message is not taken for a later one that begins with the same words', () => {
  let items = [{ id: 'go', message: { text: 'Go' }, sentAt: 1, status: 'queued' }];
  const outbox = new Outbox({ state: () => ({ outbox: items }), save: (saved) => (items = saved) });
  outbox.reconcile([{ time: 2, text: 'Go back' }]);
  expect(items).toMatchObject([{ id: 'go', status: 'unsent' }]);
});

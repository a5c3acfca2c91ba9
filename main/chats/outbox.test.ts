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

test('a message is not taken for a later one that begins with the same words', () => {
  let items = [{ id: 'go', message: { text: 'Go' }, sentAt: 1, status: 'queued' }];
  const outbox = new Outbox({ state: () => ({ outbox: items }), save: (saved) => (items = saved) });
  outbox.reconcile([{ time: 2, text: 'Go back' }]);
  expect(items).toMatchObject([{ id: 'go', status: 'unsent' }]);
});

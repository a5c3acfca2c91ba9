import { expect, test } from 'vitest';
import { TurnsByKey } from './turns';

test('work waits only for that of its own key, and goes on after a failure', async () => {
  const turns = new TurnsByKey();
  const first = Promise.withResolvers();
  const begun = [];
  const failing = turns.take('a', () => first.promise);
  const waiting = turns.take('a', async () => begun.push('a'));
  await turns.take('b', async () => begun.push('b'));
  expect(begun).toEqual(['b']);

  first.reject(new Error('No'));
  await expect(failing).rejects.toThrow('No');
  await waiting;
  expect(begun).toEqual(['b', 'a']);
  await expect.poll(() => turns.over('a')).toBeUndefined();
});

import { expect, onTestFinished, vi } from 'vitest';
import { test } from '../../test/support/agent';
import { flushStoredFiles } from '../storage/stored-file';
import { Ledger } from './ledger';

test("a day's spending ends at midnight, a chat's does not, and a temporary chat's is not stored", ({
  home,
}) => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(new Date(2027, 0, 1, 23, 59));
  const kept = { id: 'a', file: '/sessions/kept.jsonl' };
  const temporary = { id: 'secret', file: 'temporary:secret', temporary: true };
  let ledger = new Ledger(home.resolve('spending.json'));
  ledger.spend(kept, 21);
  ledger.spend(temporary, 30);
  expect(ledger.reached({ id: 'new', file: null })).toEqual({ scope: 'day', spent: 51, limit: 50 });
  flushStoredFiles();
  expect(home.read('spending.json')).not.toContain('secret');

  vi.setSystemTime(new Date(2027, 0, 2, 0, 1));
  ledger = new Ledger(home.resolve('spending.json'));
  expect(ledger.reached(kept)).toEqual({ scope: 'chat', spent: 21, limit: 20 });
  ledger.allowMore(kept);
  ledger.spend(kept, 19);
  expect(ledger.reached(kept)).toBeNull();
  ledger.spend(kept, 1);
  expect(ledger.reached(kept)).toMatchObject({ scope: 'chat', spent: 41 });
  flushStoredFiles();
});

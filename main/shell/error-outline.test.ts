import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from './error-outline';

function thrown(message, fields = {}) {
  const stack = `Error: ${message}\n    at save (/home/ann/app/out/main/parts.js:12:3)\n    at C:\\Users\\ann\\index.js:4:5`;
  return Object.assign(new Error(message), { stack }, fields);
}

test('an outline has the kind, the code and the places', () => {
  expect(outlineOf(thrown('no room for /home/ann/tax.pdf', { name: 'TypeError', code: 'ENOSPC' }))).toBe(
    'TypeError ENOSPC at parts.js:12:3 at index.js:4:5',
  );
  expect(outlineOf('my key')).toBe('A thrown string');
});

test('nothing of a message is kept, even where it looks like a place', () => {
  fc.assert(
    fc.property(fc.string(), (words) => {
      const error = thrown(`${words}\n    at /home/ann/diary.js:1:1\n`, {
        name: `${words} x`,
        code: `${words} x`,
      });
      expect(outlineOf(error)).toBe('Error at parts.js:12:3 at index.js:4:5');
    }),
    { seed: 11 },
  );
});

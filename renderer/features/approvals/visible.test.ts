import { expect, test } from 'vitest';
import { visible } from './visible';

test('characters that hide or reverse text are spelled out, and all else stays', () => {
  expect(visible('rm a\u202Etxt.b\rls\u001B[2K')).toBe('rm a‹U+202E›txt.b‹U+000D›ls‹U+001B›[2K');
  expect(visible('预算\t👩‍💻\r\nnext\n')).toBe('预算\t👩‍💻\r\nnext\n');
});

import { expect, test } from 'vitest';
import { keyIn, withoutKey } from './typed-key';

test.each([
  ' sk-a1==\r\n',
  '\ufeffsk-a1==\u200b',
  '\u00a0“sk-a1==”',
  'Bearer sk-a1==',
  'export OPENAI_API_KEY="sk-a1=="',
])('the key is found in %j', (pasted) => expect(keyIn(pasted)).toBe('sk-a1=='));

test.each(['', ' ', 'sk-a1\nx-header: 1', 'sk-…a1', '我的密钥'])('%j is no key', (pasted) => {
  expect(keyIn(pasted)).toBeNull();
});

test('a quoted key is taken out, whole or starred', () => {
  expect(withoutKey('Bad key sk-abcdef (sk-a****ef).', 'sk-abcdef')).toBe('Bad key … (…).');
});

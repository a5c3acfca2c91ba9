import { expect, test } from 'vitest';
import { directionOfText } from './direction';

test.each([
  ['Plain English', 'ltr'],
  ['2027', undefined],
  ['1. שכר הדירה עולה', 'rtl'],
  ['Pinyon هو تطبيق لسطح المكتب', 'rtl'],
  ['استخدم npm install react', 'rtl'],
  ['The sign says مرحبا بكم in red', 'ltr'],
])('%s reads %s', (text, direction) => {
  expect(directionOfText(text)).toBe(direction);
});

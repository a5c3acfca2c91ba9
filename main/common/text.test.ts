import { expect, test } from 'vitest';
import { fileNameFor, shorten } from './text';

test.each([
  ['short', 'short'],
  ['longer', 'longe…'],
  ['four😀', 'four…'],
])('%s is shortened to %s', (text, short) => expect(shorten(text, 5)).toBe(short));

test.each([
  ['Plan: A/B?\n"new"…', 'Plan A B new'],
  ['../.hidden.', 'hidden'],
  ['???', ''],
  [`${'长'.repeat(59)}😀`, '长'.repeat(59)],
])('the title %j gives the file name %j', (title, name) => expect(fileNameFor(title)).toBe(name));

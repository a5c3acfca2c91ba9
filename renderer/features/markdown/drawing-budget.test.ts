import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Markdown } from './markdown';

// These need a window.
vi.mock('./chunk-layout', () => ({}));
vi.mock('./diagram', () => ({}));
vi.mock('./link', () => ({}));
vi.mock('./picture', () => ({}));
vi.mock('../attachments/file-link', () => ({}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

/** How many of an element the first task draws. No effect runs here, so nothing that waits is drawn. */
function drawnAtOnce(tag, text) {
  const markup = renderToStaticMarkup(createElement(Markdown, { text }));
  vi.runAllTimers();
  return markup.split(new RegExp(`<${tag}[ >]`)).length - 1;
}

const branches = (depth, margin = '') =>
  depth === 0 ? '' : `${margin}- a\n${branches(depth - 1, `${margin}  `)}`.repeat(15);

test('a task draws a bounded number of items, however they are nested', () => {
  expect(drawnAtOnce('li', branches(3))).toBeLessThan(1600);
  expect(drawnAtOnce('li', branches(2))).toBe(15 + 15 ** 2);
});

test.each(['$x$', '\\(x\\)'])('a task draws far fewer of %s than of emphasis', (formula) => {
  const flood = (mark) => `${`${mark} `.repeat(250)}\n\n`.repeat(10);
  expect(drawnAtOnce('em', flood('*x*'))).toBe(2500);
  expect(drawnAtOnce('code', flood(formula))).toBe(1000);
});

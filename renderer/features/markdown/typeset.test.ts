import { afterEach, beforeEach, expect, test, vi } from 'vitest';

vi.mock('katex', () => ({ render: (tex, element) => (element.tex = tex) }));

let typeset;
let frames;

beforeEach(async () => {
  vi.useFakeTimers();
  frames = [];
  vi.stubGlobal('requestAnimationFrame', (run) => frames.push(run));
  ({ typeset } = await import('./typeset'));
});
afterEach(() => {
  vi.useRealTimers();
  vi.resetModules();
});

/** Asks for formulas that each come to so many elements. */
const ask = (count, length) =>
  Array.from({ length: count }, () => {
    const formula = {
      querySelector: () => null,
      querySelectorAll: (selector) => (selector === '*' ? { length } : []),
    };
    formula.withdraw = typeset('x', formula, false, () => (formula.failed = true));
    return formula;
  });
const drawn = (formulas) => formulas.filter(({ tex }) => tex).length;

function nextFrame() {
  for (const run of frames.splice(0)) run();
  vi.runAllTimers();
}

test('a flood of formulas is spread over frames, and one that is withdrawn is never drawn', () => {
  const formulas = ask(12, 1000);
  vi.runAllTimers();
  expect(drawn(formulas)).toBe(5);
  nextFrame();
  expect(drawn(formulas)).toBe(10);
  formulas.at(-1).withdraw();
  nextFrame();
  expect(drawn(formulas)).toBe(11);
});

test('a page that is full of formulas refuses more, until some have left it', () => {
  const formulas = ask(20, 10_000);
  while (frames.length > 0) nextFrame();
  expect(drawn(formulas)).toBe(16);
  expect(formulas.filter(({ failed }) => failed)).toEqual(formulas.slice(16));
  for (const { withdraw } of formulas.slice(15)) withdraw();
  expect(drawn(ask(1, 10_000))).toBe(1);
});

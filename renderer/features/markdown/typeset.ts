import { render } from 'katex';
import 'katex/dist/katex.min.css';
import { forKatex } from './formula';

const TOO_DEEP = `:scope${' > *'.repeat(120)}`;
const TALLEST_EM = 2000;
const MS_PER_TASK = 8;
/** Laying out a formula takes longer than making it, and comes at the next frame. */
const ELEMENTS_PER_FRAME = 4000;
/** In all the formulas of the page. */
const MOST_ELEMENTS = 150_000;

const waiting = new Set<() => void>();
let spentMs = 0;
let elementsInFrame = 0;
let elementsInPage = 0;

function work(): void {
  for (const job of waiting) {
    if (spentMs > MS_PER_TASK || elementsInFrame > ELEMENTS_PER_FRAME) return;
    if (spentMs === 0) setTimeout(resume);
    const start = performance.now();
    waiting.delete(job);
    job();
    // The page's clock is coarse, and a job must never count as nothing.
    spentMs += Math.max(0.1, performance.now() - start);
  }
}

function resume(): void {
  spentMs = 0;
  work();
}

function count(elements: number): void {
  if (elementsInFrame === 0)
    requestAnimationFrame(() => {
      elementsInFrame = 0;
      setTimeout(work);
    });
  elementsInFrame += elements;
  elementsInPage += elements;
}

/** Typesets at once or, in a flood of formulas, in a later task. Returns the way to withdraw. */
export function typeset(
  tex: string,
  element: HTMLElement,
  display: boolean,
  onFailure: () => void,
): () => void {
  let elements = 0;
  const job = (): void => {
    if (elementsInPage > MOST_ELEMENTS || !tryRendering(tex, element, display)) return onFailure();
    elements = element.querySelectorAll('*').length;
    count(elements);
  };
  waiting.add(job);
  work();
  return () => {
    waiting.delete(job);
    elementsInPage -= elements;
  };
}

/** False if the formula is broken or too large to typeset without holding up the window. */
function tryRendering(source: string, element: HTMLElement, displayMode: boolean): boolean {
  const formula = forKatex(source);
  if (!formula) return false;
  try {
    render(formula.tex, element, { ...formula.options, displayMode });
    // Laying out a few hundred nested fractions overflows the browser's stack and ends the page.
    if (!element.querySelector(TOO_DEEP) && !isTooTall(element)) return true;
    element.replaceChildren();
    return false;
  } catch {
    return false;
  }
}

/** KaTeX's `maxSize` caps neither a negative length nor the stretch of a table's rows. */
function isTooTall(formula: HTMLElement): boolean {
  return [...formula.querySelectorAll<HTMLElement>('.katex-strut, .vlist')].some(
    ({ style }) => Number.parseFloat(style.height) > TALLEST_EM,
  );
}

import { expect, type Page } from '@playwright/test';

/** What is wide by nature, and so may scroll or be dragged sideways. */
const WIDE = 'pre, table, .katex, img, canvas, svg, [role=tree], [role=application]';

/** Runs in the page. */
function misfits(wide: string): string[] {
  const SLACK = 2;
  const found = new Set<string>();
  const note = (what: string, { outerHTML, textContent }: Element) =>
    found.add(`${what}: ${outerHTML.slice(0, 120)} ${textContent.slice(0, 60)}`);
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';

  /** Whether some of it lies where no scrolling would bring it into view, with no ellipsis to say so. */
  function isCut(element: Element): boolean {
    const own = element.getBoundingClientRect();
    let upright = true;
    const pokesOut = (box: DOMRect) =>
      own.left < box.left - SLACK ||
      own.right > box.right + SLACK ||
      (upright && (own.top < box.top - SLACK || own.bottom > box.bottom + SLACK));
    for (let outer: Element | null = element; outer && outer !== document.body; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (outer !== element) {
        if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return false;
        if (scrolls(style.overflowX) && outer.querySelector(wide)) return false;
        if (scrolls(style.overflowY)) upright = false;
        if (style.overflowX !== 'visible' && pokesOut(outer.getBoundingClientRect())) return true;
      }
      if (style.position === 'fixed') break;
    }
    return pokesOut(new DOMRect(0, 0, innerWidth, innerHeight));
  }

  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  for (const element of [root, ...root.querySelectorAll('*')]) {
    if (element.closest(`${wide}, [inert], .sr-only`) || !element.checkVisibility()) continue;
    if (element.getBoundingClientRect().width <= SLACK) continue;
    const style = getComputedStyle(element);
    const overflows = element.scrollWidth > element.clientWidth + SLACK;
    const isField = element.matches('input, textarea, select');
    if (overflows && scrolls(style.overflowX) && !isField && !element.querySelector(`:scope > :is(${wide})`))
      note('scrolls sideways', element);
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if ((hasWords || isField || element.matches('button, a')) && isCut(element)) note('cut off', element);
  }
  return [...found];
}

/** Fails if words or a control are cut off, or if anything scrolls sideways that is not wide by nature. */
export async function expectToFit(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(misfits, WIDE)).toEqual([]);
}

/** What one task may draw: chunks that could wait, items in any chunks, marks in paragraphs, and letters of long addresses. */
const PER_TASK = { soon: 4, items: 1500, marks: 6000, addresses: 8_000_000 };
/** In a page with more elements than this, only what comes on screen is drawn. */
const MOST_ELEMENTS = 60_000;

let spent: typeof PER_TASK | undefined;
const waiting = new Set<() => void>();

export function maySpend(kind: keyof typeof PER_TASK, amount = 1): boolean {
  if (!spent) setTimeout(() => (spent = undefined));
  spent ??= { soon: 0, items: 0, marks: 0, addresses: 0 };
  const mayStill = spent[kind] < PER_TASK[kind];
  spent[kind] += amount;
  return mayStill;
}

/** Draws one waiting chunk in each idle moment. Returns the way to leave the queue. */
export function drawWhenIdle(draw: () => void): () => void {
  if (waiting.size === 0) requestIdleCallback(drawNext);
  waiting.add(draw);
  return () => waiting.delete(draw);
}

function drawNext(): void {
  if (document.getElementsByTagName('*').length > MOST_ELEMENTS) waiting.clear();
  const [draw] = waiting;
  if (!draw) return;
  waiting.delete(draw);
  draw();
  if (waiting.size > 0) requestAnimationFrame(() => requestIdleCallback(drawNext));
}

/** How many chunks one task may draw beyond those that cannot wait. */
const CHUNKS_PER_TASK = 4;

let spent = 0;
const waiting = new Set<() => void>();

export function maySpend(): boolean {
  if (spent === 0) setTimeout(() => (spent = 0));
  return spent++ < CHUNKS_PER_TASK;
}

/** Draws one waiting chunk in each idle moment. Returns the way to leave the queue. */
export function drawWhenIdle(draw: () => void): () => void {
  if (waiting.size === 0) requestIdleCallback(drawNext);
  waiting.add(draw);
  return () => waiting.delete(draw);
}

function drawNext(): void {
  const [draw] = waiting;
  if (!draw) return;
  waiting.delete(draw);
  draw();
  if (waiting.size > 0) requestAnimationFrame(() => requestIdleCallback(drawNext));
}

const BLINK_MS = 5000;

/** A blinking caret wakes three processes twice a second, so one that is left alone comes to rest, still shown. */
export function restCaret(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let resting: Element | null = null;
  function rest(): void {
    resting = document.activeElement?.closest('input, textarea') ?? null;
    resting?.setAttribute('data-at-rest', '');
  }
  function stir(): void {
    resting?.removeAttribute('data-at-rest');
    clearTimeout(timer);
    timer = setTimeout(rest, BLINK_MS);
  }
  for (const type of ['focusin', 'keydown', 'input', 'pointerdown'])
    window.addEventListener(type, stir, true);
  stir();
}

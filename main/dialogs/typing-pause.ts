import { setTimeout as delay } from 'node:timers/promises';
import { app, type InputEvent, type KeyboardInputEvent, type WebContents } from 'electron';

const PAUSE_MS = 800;

/** Watches the keys in this page and all later ones. The function it returns resolves once the user is not in the middle of typing. */
export function watchTyping(page: WebContents): () => Promise<void> {
  let quietAt = 0;
  function onInput(_: unknown, input: InputEvent): void {
    if (input.type !== 'rawKeyDown' && input.type !== 'keyDown') return;
    const { key, modifiers = [] } = input as KeyboardInputEvent & { key?: string };
    // Enter finishes what was being typed, so the question that a command asks comes at once.
    const finishes =
      key === 'Enter' && !modifiers.some((name) => name === 'shift' || name === 'isautorepeat');
    quietAt = finishes ? 0 : performance.now() + PAUSE_MS;
  }
  page.on('input-event', onInput);
  app.on('web-contents-created', (_, later) => later.on('input-event', onInput));
  return async () => {
    while (performance.now() < quietAt) await delay(Math.min(50, quietAt - performance.now()));
  };
}

import type { Pinyon } from './pinyon';

/** What is on the clipboard, read by pasting, which is the same in every Electron. */
export async function copied(app: Pinyon, type: 'text/plain' | 'text/html'): Promise<string> {
  const paste = await app.page.evaluateHandle((wanted) => {
    const { promise, resolve } = Promise.withResolvers<string>();
    const take = (event: ClipboardEvent) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      resolve(event.clipboardData?.getData(wanted) ?? '');
    };
    window.addEventListener('paste', take, { capture: true, once: true });
    return { promise };
  }, type);
  const window = await app.electron.browserWindow(app.page);
  await window.evaluate(({ webContents }) => webContents.paste());
  return paste.evaluate(({ promise }) => promise);
}

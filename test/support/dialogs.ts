import { cpSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expect } from './expect';
import { projectRoot } from '../../scripts/lib/run';
import type { ScratchHome } from './home';
import type { Pinyon } from './pinyon';

const EXAMPLES = path.join(projectRoot, 'node_modules/@earendil-works/pi-coding-agent/examples/extensions');

/** Installs extensions that ship with Pi, unchanged. */
export function installExamples(home: ScratchHome, ...names: string[]): void {
  for (const name of names) {
    cpSync(path.join(EXAMPLES, name), home.resolve(`.pi/agent/extensions/${name}`), { recursive: true });
  }
}

interface Box {
  title: string;
  message: string;
  detail: string;
  buttons: string[];
  modal: boolean;
  open: boolean;
}

type Seen = { boxes: (Box & { press: (index: number) => void })[]; notifications: Electron.Notification[] };
declare const seen: Seen;

/** Sees the system's message boxes and notifications, which Playwright cannot. They are still really shown. */
export async function watchSystem({ electron }: Pinyon) {
  await electron.evaluate(({ dialog, BrowserWindow, Notification }) => {
    Object.assign(globalThis, { seen: { boxes: [], notifications: [] } });
    const show = dialog.showMessageBox.bind(dialog);
    dialog.showMessageBox = (async (window, options) => {
      const pressed = new AbortController();
      const press = (index) => pressed.abort(index);
      const box = { ...options, modal: window instanceof BrowserWindow, open: true, press };
      seen.boxes.push(box);
      const signal = AbortSignal.any([pressed.signal, options.signal ?? pressed.signal]);
      const result = await show(window, { ...options, signal });
      box.open = false;
      return pressed.signal.aborted ? { ...result, response: pressed.signal.reason } : result;
    }) as typeof dialog.showMessageBox;
    // oxlint-disable-next-line typescript/unbound-method -- called with its `this` below
    const raise = Notification.prototype.show;
    Notification.prototype.show = function () {
      seen.notifications.push(this);
      raise.call(this);
    };
  });
  const all = (): Promise<Box[]> =>
    electron.evaluate(() =>
      seen.boxes.map(({ title, message, detail, buttons, modal, open }) => ({
        title,
        message,
        detail,
        buttons,
        modal,
        open,
      })),
    );
  const open = async () => (await all()).filter((box) => box.open);
  const expectBox = async (message: string): Promise<Box> => {
    await expect
      .poll(async () => (await open()).map((box) => box.message))
      .toEqual([expect.stringContaining(message)]);
    return (await open())[0];
  };
  return {
    all,
    expectBox,
    expectNoBox: () => expect.poll(open).toEqual([]),
    async answer(message: string, button: string): Promise<void> {
      const index = (await expectBox(message)).buttons.map((label) => label.replace('&', '')).indexOf(button);
      expect(index, `a button "${button}"`).not.toBe(-1);
      await electron.evaluate((_, chosen) => seen.boxes.find((box) => box.open)!.press(chosen), index);
    },
    notifications: () =>
      electron.evaluate(() => seen.notifications.map(({ title, body }) => ({ title, body }))),
    clickNotification: (text: string) =>
      electron.evaluate(
        (_, body) => seen.notifications.findLast((one) => one.body.includes(body))!.emit('click'),
        text,
      ),
  };
}

export async function isQuestionWindowShown({ electron }: Pinyon): Promise<boolean> {
  return electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().some((window) => window.isModal() && window.isVisible()),
  );
}

/** The modal child window, once it is on screen with this question. */
export async function questionWindow(app: Pinyon, heading: string): Promise<Page> {
  const find = () =>
    app.electron.windows().find((page) => !page.isClosed() && page.url().endsWith('question.html'));
  await expect.poll(async () => (await isQuestionWindowShown(app)) && find() !== undefined).toBe(true);
  await expect(find()!.getByRole('heading')).toHaveText(heading);
  return find()!;
}

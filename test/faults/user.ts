import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Pinyon } from '../support/pinyon';

export interface Screen {
  draft: string;
  conversation: string;
  buttons: string[];
}

const LOOK = `{
  const draft = document.querySelector('textarea[aria-label=Message]')?.value;
  const conversation = document.querySelector('[aria-label=Conversation]')?.textContent ?? '';
  const buttons = [...document.querySelectorAll('main button')].map((one) => one.ariaLabel ?? one.textContent);
  draft === undefined ? null : { draft, conversation, buttons };
}`;

/** Works the window through main, since Playwright gives up on a page whose process has been killed. */
export class User {
  constructor(public app: Pinyon) {}

  /** Waits for a page with a composer. */
  async look(): Promise<Screen> {
    return (await this.until('a window', () => true))!;
  }

  async until(what: string, holds: (screen: Screen) => unknown): Promise<Screen> {
    let screen: Screen | null = null;
    const check = async () => {
      screen = await this.run<Screen>(LOOK);
      return screen && holds(screen) ? what : screen;
    };
    await expect.poll(check, { intervals: [25] }).toBe(what);
    return screen!;
  }

  async type(text: string): Promise<void> {
    await this.run(`{
      const field = document.querySelector('textarea[aria-label=Message]');
      field.focus();
      field.selectionStart = field.value.length;
      document.execCommand('insertText', false, ${JSON.stringify(text)});
    }`);
    await this.until(`${text} typed`, ({ draft }) => draft.includes(text));
  }

  async enter(modifiers: 'alt'[] = []): Promise<void> {
    await this.run(`document.querySelector('textarea[aria-label=Message]').focus()`);
    await this.app.electron.evaluate(({ BrowserWindow }, keys) => {
      const { webContents } = BrowserWindow.fromId(1)!;
      webContents.sendInputEvent({ type: 'keyDown', keyCode: 'Enter', modifiers: keys });
    }, modifiers);
    await this.until('an empty composer', ({ draft }) => draft === '');
  }

  /** Does nothing if there is no such button. */
  async click(name: string): Promise<void> {
    const isIt = `(one) => (one.ariaLabel ?? one.textContent) === ${JSON.stringify(name)}`;
    await this.run(`[...document.querySelectorAll('button')].findLast(${isIt})?.click()`);
  }

  async openNewestChat(): Promise<void> {
    const isChat = `(one) => /m\\d+m/.test(one.textContent)`;
    await this.run(`[...document.querySelectorAll('nav button')].find(${isChat})?.click()`);
    await sleep(100);
  }

  /** Null while there is no page to answer. */
  private run<Result>(script: string): Promise<Result | null> {
    return this.app.electron.evaluate(({ BrowserWindow }, code) => {
      const { webContents } = BrowserWindow.fromId(1)!;
      if (webContents.isCrashed() || webContents.isLoading()) return null;
      const silence = new Promise<null>((resolve) => setTimeout(resolve, 3000, null));
      return Promise.race([webContents.executeJavaScript(code).catch(() => null), silence]);
    }, script);
  }
}

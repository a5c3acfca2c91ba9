import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Pinyon } from '../support/pinyon';

export interface Screen {
  draft: string;
  conversation: string;
  buttons: string[];
}

const LOOK = `{
  const field = document.querySelector('textarea[aria-label=Message]');
  const takesInput = field && !field.readOnly && performance.getEntriesByName('first-contentful-paint').length;
  const conversation = document.querySelector('[aria-label=Conversation]')?.textContent ?? '';
  const buttons = [...document.querySelectorAll('main button')].map((one) => one.ariaLabel ?? one.textContent);
  takesInput ? { draft: field.value, conversation, buttons } : null;
}`;

/** Works the window through main, since Playwright gives up on a page whose process has been killed. */
export class User {
  constructor(public app: Pinyon) {}

  /** Waits for a page whose composer takes input. */
  async look(): Promise<Screen> {
    return this.until('a window', () => true);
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
    await this.look();
    await this.run(`{
      const field = document.querySelector('textarea[aria-label=Message]');
      field.focus();
      field.selectionStart = field.value.length;
      document.execCommand('insertText', false, ${JSON.stringify(text)});
    }`);
    await this.until(`${text} typed`, ({ draft }) => draft.includes(text));
  }

  async enter(modifiers: 'alt'[] = []): Promise<void> {
    const { draft: sent } = await this.look();
    await this.run(`document.querySelector('textarea[aria-label=Message]').focus()`);
    await this.app.electron.evaluate(({ BrowserWindow }, keys) => {
      const { webContents } = BrowserWindow.fromId(1)!;
      webContents.sendInputEvent({ type: 'keyDown', keyCode: 'Enter', modifiers: keys });
    }, modifiers);
    // It need not be empty: a message that was taken back earlier may arrive just now.
    await this.until('the draft sent', ({ draft }) => !draft.includes(sent));
  }

  /** Presses Stop for as long as it shows. */
  async stopWork(): Promise<void> {
    const isAtWork = async () => {
      await this.click('Stop');
      return (await this.look()).buttons.includes('Stop');
    };
    await expect.poll(isAtWork, { intervals: [100] }).toBe(false);
  }

  /** Resolves once main has seen it end, so that no later look is at the old page. */
  async killPage(): Promise<void> {
    await this.app.electron.evaluate(
      ({ BrowserWindow }) =>
        new Promise<void>((resolve) => {
          const { webContents } = BrowserWindow.fromId(1)!;
          webContents.once('render-process-gone', () => resolve());
          process.kill(webContents.getOSProcessId(), 'SIGKILL');
        }),
    );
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
      return new Promise<Result | null>((resolve) => {
        const end = (result: Result | null) => {
          webContents.off('render-process-gone', giveUp);
          resolve(result);
        };
        const giveUp = () => end(null);
        webContents.on('render-process-gone', giveUp).executeJavaScript(code).then(end, giveUp);
      });
    }, script);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import AxeBuilder from '@axe-core/playwright';
import {
  _electron,
  type ConsoleMessage,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { expect } from './expect';
import { findElectron, sandboxFlags } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import type { ScratchHome } from './home';
import { descendantsOf, killAll, type ProcessInfo } from './processes';

export interface LaunchOptions {
  /** The system's language, such as `zh-CN`. The locators below know English only. */
  locale?: string;
  env?: Record<string, string>;
  args?: string[];
  /** A packaged app to start instead of the checkout. */
  executable?: string;
}

type Theme = 'light' | 'dark';
type Size = { width: number; height: number };

const ACTION_TIMEOUT = 30_000;

/** The running app, as a test sees it. */
export class Pinyon {
  readonly composer: Locator;
  readonly conversation: Locator;
  readonly chats: Locator;
  readonly stopButton: Locator;
  readonly pid: number;

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    /** Uncaught errors and content security policy violations, from every page. */
    readonly pageErrors: string[],
    /** What the app has printed. */
    readonly output: string[],
  ) {
    this.composer = page.getByRole('textbox', { name: 'Message', exact: true });
    this.conversation = page.getByLabel('Conversation', { exact: true });
    this.chats = page.getByRole('navigation', { name: 'Chats', exact: true });
    this.stopButton = this.button('Stop');
    this.pid = Number(electron.process().pid);
  }

  static async launch(home: ScratchHome, options: LaunchOptions = {}): Promise<Pinyon> {
    const { locale = 'en-US', env, args = [], executable } = options;
    const electron = await _electron.launch({
      executablePath: executable ?? findElectron().executable,
      args: [
        ...(executable ? [] : [projectRoot]),
        ...home.flags,
        `--lang=${locale}`,
        ...sandboxFlags,
        ...args,
      ],
      cwd: home.path,
      env: { ...home.env, LANGUAGE: locale.replace('-', '_'), ...env },
      // Otherwise Playwright forces light, whatever the app or the system chooses.
      colorScheme: null,
      timeout: 90_000,
    });

    const output: string[] = [];
    const { stdout, stderr } = electron.process();
    for (const stream of [stdout, stderr]) stream?.on('data', (chunk) => output.push(String(chunk)));

    const pageErrors: string[] = [];
    const noteError = (error: Error) => pageErrors.push(error.stack || error.message);
    const noteMessage = (message: ConsoleMessage) => {
      if (message.type() !== 'error') return;
      output.push(`page: ${message.text()}\n`);
      if (message.text().includes('Content Security Policy')) pageErrors.push(message.text());
    };
    const context = electron.context();
    context.setDefaultTimeout(ACTION_TIMEOUT);
    context.on('weberror', (event) => noteError(event.error())).on('console', noteMessage);

    const page = await electron.firstWindow({ timeout: 60_000 }).catch((cause: unknown) => {
      electron.process().kill('SIGKILL');
      throw new Error(`The app opened no window. It printed:\n${output.join('')}`, { cause });
    });
    // While main is still starting, the debugger can lose the result of an `evaluate` there.
    await page.locator('#composer').waitFor({ state: 'attached' });
    // The first page may have run before the listeners were in place.
    (await page.pageErrors()).forEach(noteError);
    (await page.consoleMessages()).forEach(noteMessage);
    return new Pinyon(electron, page, pageErrors, output);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Types a message and presses Enter. */
  async send(text: string): Promise<void> {
    await this.composer.fill(text);
    await this.composer.press('Enter');
  }

  /** Sends a message, then waits for this text in the conversation and for the run's end. */
  async ask(text: string, answer: string | RegExp = `You said: ${text}`): Promise<void> {
    await this.send(text);
    await expect(this.conversation).toContainText(answer);
    await this.idle();
  }

  /**
   * Waits until Stop has gone and the messages have been read back from the file, which brings their buttons.
   * Wait for a sign of the run first: both also hold before one.
   */
  async idle(): Promise<void> {
    await expect(this.stopButton).toBeHidden();
    await expect(this.page.locator('[data-entries*="live:"]')).toHaveCount(0);
  }

  async openChat(title: string): Promise<void> {
    await this.chats.getByText(title).first().click();
  }

  /** Picks an item of the native menu bar, which Playwright's keyboard does not reach. */
  async menu(label: string): Promise<void> {
    const pick = () =>
      this.electron.evaluate(({ Menu }, wanted) => {
        const items = [...(Menu.getApplicationMenu()?.items ?? [])];
        for (const item of items) items.push(...(item.submenu?.items ?? []));
        const found = items.find((item) => item.label === wanted && item.enabled && !item.submenu);
        found?.click();
        return found !== undefined;
      }, label);
    await expect.poll(pick, { message: `an enabled menu item "${label}"` }).toBe(true);
  }

  /** Drops real files or folders, as from a file manager. */
  async drop(files: string[], target: Locator = this.composer): Promise<void> {
    // Chromium discards input until a page has been painted.
    await this.page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    const box = (await target.boundingBox())!;
    const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const session = await this.electron.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        ...at,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await session.detach();
  }

  /** Every process that the app has started, at any depth. */
  processes(): ProcessInfo[] {
    return descendantsOf(this.pid);
  }

  /** The agent children, the parked one included. */
  agents(): ProcessInfo[] {
    // On Linux and macOS, Pi renames its process once it runs.
    return this.processes().filter(({ command }) => /agent\.js|^pi(-rpc)?\b/.test(command));
  }

  async resize({ width, height }: Size): Promise<void> {
    const window = await this.electron.browserWindow(this.page);
    await window.evaluate((own, size) => own.setContentSize(size.width, size.height), { width, height });
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) <= 1, width);
  }

  /** Switches as the system would. */
  async setTheme(theme: Theme, page = this.page): Promise<void> {
    await this.electron.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme);
    await page.waitForFunction((name) => matchMedia(`(prefers-color-scheme: ${name})`).matches, theme);
  }

  /** Writes `<stem>-light.png` and `<stem>-dark.png`, and leaves the window light. */
  async screenshots(stem: string, size?: Size): Promise<void> {
    if (size) await this.resize(size);
    for (const theme of ['dark', 'light'] as const) {
      await this.setTheme(theme);
      await this.page.screenshot({ path: `${stem}-${theme}.png`, animations: 'disabled' });
    }
  }

  /** Fails on whatever axe finds in the window, or under one CSS selector. */
  async expectAccessible(selector?: string, onlyRules?: string[], page = this.page): Promise<void> {
    // Contrast measured in the middle of a fade would be wrong.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((one) => one.playState !== 'running' || one.effect?.getComputedTiming().endTime === Infinity),
    );
    // Loading axe takes longer than most checks, so a page that has it keeps it.
    const isLoaded = page.frames().length === 1 && (await page.evaluate(() => 'axe' in window));
    // Axe's usual mode opens a second page, which Electron cannot do.
    const axe = new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined }).setLegacyMode(true);
    if (onlyRules) axe.withRules(onlyRules);
    const { violations } = await (selector ? axe.include(selector) : axe).analyze();
    const findings = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
    );
    expect(findings).toEqual([]);
  }

  /** Only colours differ in the dark. It leaves the window light. */
  async expectAccessibleInBothThemes(selector?: string, page = this.page): Promise<void> {
    await this.setTheme('dark', page);
    await this.expectAccessible(selector, ['color-contrast', 'link-in-text-block'], page).finally(() =>
      this.setTheme('light', page),
    );
    await this.expectAccessible(selector, undefined, page);
  }

  /** Quits as the menu does, says yes if asked about a working chat, and waits for the main process to end. */
  async quit(): Promise<void> {
    // Quitting cuts off the calls that are still on their way, which is no fault of the page.
    this.electron.context().removeAllListeners('weberror');
    await this.electron
      .evaluate(({ dialog }) => {
        dialog.showMessageBox = async () => ({ response: 1, checkboxChecked: false });
      })
      // It may have ended already.
      .catch(() => {});
    await this.electron.close();
  }

  /** Quits if the app will, then ends whatever is left of it. */
  async dispose(): Promise<void> {
    if (this.page.isClosed() && !descendantsOf(process.pid).some(({ pid }) => pid === this.pid)) return;
    const family = [{ pid: this.pid }, ...this.processes()];
    await Promise.race([this.quit().catch(() => {}), sleep(10_000, undefined, { ref: false })]);
    killAll(family);
  }
}

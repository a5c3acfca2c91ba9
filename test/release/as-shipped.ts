import { execFileSync, spawn } from 'node:child_process';
import { chromium, expect, type Page } from '@playwright/test';
import { test as base } from '../support/fixtures';
import { ScratchHome } from '../support/home';
import { descendantsOf, killAll } from '../support/processes';

/** No account has this number. */
const STRANGER = 54321;

interface Started {
  page: Page;
  ask: (text: string, answer?: string) => Promise<void>;
}

/** Starts a program untouched, never as root, and joins its window through Chromium's debugging port. */
export const test = base.extend<{
  start: (program: string, args: string[], env?: object) => Promise<Started>;
}>({
  home: async ({ model }, use) => {
    const home = new ScratchHome('李 明 home');
    await use(home.connect(model));
    // What was killed a moment ago may still have been writing.
    await expect(() => home.remove()).toPass({ timeout: 30_000 });
  },

  start: async ({ home }, use, testInfo) => {
    const pids: number[] = [];
    let output = '';
    await use(async (program, args, env) => {
      const isRoot = process.getuid?.() === 0;
      if (isRoot) execFileSync('chown', ['-hR', `${STRANGER}:${STRANGER}`, home.path]);
      const app = spawn(program, [...home.flags, '--lang=en-US', '--remote-debugging-port=0', ...args], {
        cwd: home.path,
        env: { ...home.env, ...env },
        ...(isRoot && { uid: STRANGER, gid: STRANGER }),
      });
      pids.push(app.pid!);
      app.stderr.on('data', (chunk) => (output += String(chunk)));
      await expect.poll(() => output).toMatch(/ws:\/\/\S+\s/);
      const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(output)![0])).contexts();
      const find = () => context.pages().find((page) => page.url() === 'app://pinyon/index.html');
      await expect.poll(find).toBeDefined();
      const page = find()!;
      page.setDefaultTimeout(30_000);
      return {
        page,
        async ask(text, answer = `You said: ${text}`) {
          await page.getByRole('textbox', { name: 'Message', exact: true }).fill(text);
          await page.keyboard.press('Enter');
          await expect(page.getByLabel('Conversation', { exact: true })).toContainText(answer);
          await expect(page.getByRole('button', { name: 'Stop', exact: true })).toBeHidden();
        },
      };
    });
    if (testInfo.status !== 'passed') console.error(output);
    killAll(pids.flatMap((pid) => [{ pid }, ...descendantsOf(pid)]));
  },
});

import type { Locator } from '@playwright/test';
import { expect } from './expect';
import { t as abilities } from '../../locales/abilities';
import { t as approvals } from '../../locales/approvals';
import { t as attachments } from '../../locales/attachments';
import { t as changes } from '../../locales/changes';
import { t as commands } from '../../locales/commands';
import { t as composer } from '../../locales/composer';
import { t as failureWords } from '../../locales/failures';
import { t as frame } from '../../locales/frame';
import { t as library } from '../../locales/library';
import { t as map } from '../../locales/map';
import { t as models } from '../../locales/models';
import { t as settings } from '../../locales/settings';
import { t as setup } from '../../locales/setup';
import { t as usage } from '../../locales/usage';
import { BRANCHED_CHAT } from '../../scripts/demo/past-chats';
import type { ScratchHome } from './home';
import type { ScriptedModel } from './model';
import { png } from './pictures';
import type { Pinyon } from './pinyon';
import { failures } from './replies';

const RIGHT_TO_LEFT = 'مرحبا، كيف أستخدم Pinyon؟';

/** Walks through every screen of an app that has the demo's home, in the catalogue's current language. */
export class Tour {
  constructor(
    private readonly app: Pinyon,
    private readonly model: ScriptedModel,
    private readonly home: ScratchHome,
    /** Called at each screen; `within` is the CSS selector of all that is new there. */
    private readonly visit: (name: string, within?: string) => Promise<void>,
  ) {}

  readonly legs = [
    () => this.newChat(),
    () => this.work(),
    () => this.preview(),
    () => this.attachments(),
    () => this.trouble(),
    () => this.chats(),
    () => this.map(),
    () => this.settings(),
  ];

  private get box(): Locator {
    return this.app.page.getByRole('textbox', { name: composer('message'), exact: true });
  }

  private button(name: string): Locator {
    return this.app.button(name).last();
  }

  private async send(text: string): Promise<void> {
    await this.box.fill(text);
    await this.box.press('Enter');
  }

  /** Opens a dialog, menu or popover by keyboard, visits it, and sees Esc bring the focus back. */
  private async peek(name: string, from: Locator, menuItem?: string, ready?: Locator): Promise<void> {
    const selector = 'dialog[open], :popover-open, [role=menu]';
    const layers = this.app.page.locator(selector);
    const before = await layers.count();
    await expect(from).toBeVisible();
    await from.focus();
    await (menuItem ? this.app.menu(menuItem) : from.press('Enter'));
    await expect.poll(() => layers.count()).toBeGreaterThan(before);
    await expect(ready ?? layers.last()).toBeVisible();
    await this.visit(name, selector);
    await this.app.page.keyboard.press('Escape');
    await expect(layers).toHaveCount(before);
    await expect.soft(from, `the focus after ${name}`).toBeFocused();
  }

  private async panel(name: string, from: Locator, inside: () => Promise<void>): Promise<void> {
    await from.press('Enter');
    await inside();
    await this.button(frame('closePanel')).press('Enter');
    await expect.soft(from, `the focus after ${name}`).toBeFocused();
  }

  private async newChat(): Promise<void> {
    const { page } = this.app;
    const picker = this.button(models('modelButton', { name: 'Scripted Reasoning' }));
    await expect(picker).toBeVisible();
    await this.visit('new-chat');
    await this.peek('models', picker, undefined, page.getByRole('option', { name: /Scripted Text/ }));
    await this.peek('access', this.button(approvals('levelButton', { level: approvals('level.folder') })));
    await this.peek('thinking', this.button(models('thinkingButton', { level: models('level.medium') })));
    await this.peek('palette', this.box, commands('openPalette'));
    await this.app.menu(models('connectModel'));
    await expect(this.button(setup('keyWay'))).toBeVisible();
    await this.visit('connect', 'dialog');
    for (const way of ['signInWay', 'keyWay', 'serverWay'] as const) {
      await this.button(setup(way)).press('Enter');
      await expect(this.button(setup('back'))).toBeVisible();
      await this.visit(way, 'dialog');
      await this.button(setup('back')).press('Enter');
    }
    await page.keyboard.press('Escape');
    await this.box.fill('/');
    await expect(page.getByRole('listbox')).toBeVisible();
    await this.visit('commands');
  }

  private async work(): Promise<void> {
    const { page } = this.app;
    await this.send('Where did my money go in November?');
    await expect(this.button(changes('undoChanges'))).toBeVisible();
    await expect(this.button(composer('stop'))).toBeHidden();
    await this.visit('answer');
    await this.peek('restore', this.button(changes('undoChanges')));
    await this.peek('usage', this.box, usage('usage'));
    await this.panel('changes', this.button(changes('changes')), async () => {
      await expect(page.getByText(changes('coverage'))).toBeVisible();
      await this.visit('changes');
    });
  }

  private async preview(): Promise<void> {
    const { page } = this.app;
    await this.panel(
      'preview',
      page.locator('.markdown').getByRole('link', { name: 'summary.md' }),
      async () => {
        await expect(page.getByRole('heading', { name: 'November', exact: true })).toBeVisible();
        await this.visit('preview');
      },
    );
  }

  private async attachments(): Promise<void> {
    const { app, home } = this;
    await app.drop([home.write('photo.png', png(600, 400)), home.resolve('Pinyon/expenses.csv')], this.box);
    const markUp = this.button(attachments('markUpName', { name: 'photo.png' }));
    await expect(markUp).toBeAttached();
    await this.visit('tray');
    await this.peek('viewer', this.button(attachments('view', { name: 'photo.png' })));
    await this.peek('mark-up', markUp);
  }

  private async trouble(): Promise<void> {
    this.model.queue(
      [`${RIGHT_TO_LEFT}\n\n- ${RIGHT_TO_LEFT}`, { tool: 'bash', args: { command: 'rm ../photo.png' } }],
      failures.wrongKey,
    );
    await this.send(RIGHT_TO_LEFT);
    await expect(this.button(approvals('allowOnce'))).toBeVisible();
    await this.visit('approval');
    await this.button(approvals('allowOnce')).click();
    await expect(this.button(failureWords('enterKey'))).toBeVisible();
    await this.app.page.getByRole('button', { name: /rm \.\.\/photo/ }).press('Enter');
    await this.visit('failure');
  }

  private async chats(): Promise<void> {
    const { page } = this.app;
    await this.peek('chat-menu', this.button(library('chatOptions')));
    await this.peek('rename', this.box, library('renameChat'));
    await this.peek('export', this.box, library('exportAction'));
    await this.app.menu(library('findInChat'));
    await page.getByRole('textbox', { name: library('findInChat') }).fill('November');
    await this.visit('find');
    await page.keyboard.press('Escape');
    await this.app.menu(library('searchChats'));
    await page.getByRole('searchbox', { name: library('searchChats') }).fill('day-by-day');
    const hit = page.getByRole('option', { name: BRANCHED_CHAT }).first();
    await expect(hit).toBeVisible();
    await this.visit('search');
    await hit.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(BRANCHED_CHAT);
  }

  private async map(): Promise<void> {
    const turn = this.app.page.getByRole('treeitem', { name: /A city/ });
    await this.panel('map', this.button(map('map')), async () => {
      await turn.press('Enter');
      await expect(this.button(map('continueHere'))).toBeVisible();
      await this.visit('map');
      await this.peek('compare', this.button(map('compare')));
      await this.peek('label', this.button(map('addLabel')));
    });
  }

  private async settings(): Promise<void> {
    const dialog = this.app.page.getByRole('dialog', { name: settings('settings') });
    const inner: Record<string, string> = {
      [abilities('tools')]: abilities('showBriefing'),
      [abilities('servers')]: abilities('addServer'),
      [abilities('library')]: abilities('new.skills'),
    };
    await this.app.menu(settings('openSettings'));
    const links = dialog.getByRole('navigation').getByRole('button');
    await expect(links.first()).toBeVisible();
    for (const [index, link] of (await links.all()).entries()) {
      const name = await link.innerText();
      await link.press('Enter');
      const page = dialog.getByRole('region', { name, exact: true }).first();
      await expect(page.locator('h3 ~ *').first()).toBeAttached();
      await expect(page.locator('.animate-spin')).toHaveCount(0);
      await this.visit(`settings-${index}`, 'dialog');
      if (inner[name]) await this.peek(`settings-${index}-dialog`, this.button(inner[name]));
    }
  }
}

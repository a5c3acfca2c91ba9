import { chmodSync, symlinkSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test as base } from './fixtures';
import type { ScratchHome } from './home';
import type { Pinyon } from './pinyon';
import { Registry } from './registry';

export const PI_PACKAGE = 'pi-prompt-template-model';
/** Time for npm to fetch and unpack a hundred packages on a busy machine. */
export const INSTALLING = { timeout: 90_000 };

export const test = base.extend<{ registry: Registry; bareMachine: Record<string, string> }>({
  registry: async ({}, use) => {
    const registry = await Registry.start();
    await use(registry);
    registry.close();
  },

  /** The environment of a machine with no Node, npm, git or ripgrep. Its browser only notes the address. */
  bareMachine: async ({ home, registry }, use) => {
    for (const opener of ['xdg-open', 'open']) {
      chmodSync(home.write(`bin/${opener}`, '#!/bin/sh\necho "$1" > "$HOME/opened"\n'), 0o755);
    }
    for (const name of ['sh', 'cat']) symlinkSync(`/bin/${name}`, home.resolve(`bin/${name}`));
    await use({ PATH: home.resolve('bin'), npm_config_registry: registry.url, npm_config_audit: 'false' });
  },
});

export async function openedAddress(home: ScratchHome): Promise<string> {
  await expect.poll(() => home.exists('opened') && home.read('opened')).toMatch(/^http.*\n$/);
  return home.read('opened').trim();
}

export async function closeSettings(app: Pinyon): Promise<void> {
  await app.page.getByRole('dialog', { name: 'Settings' }).getByRole('button', { name: 'Close' }).click();
}

export async function flip(page: Locator, name: string, checked: boolean): Promise<void> {
  await page.getByRole('switch', { name, exact: true, checked: !checked }).click();
  await expect(page.getByRole('switch', { name, exact: true })).toBeChecked({ checked });
}

export async function pasteServer(app: Pinyon, snippet: string): Promise<Locator> {
  await app.button('Add a server').click();
  const form = app.page.getByRole('dialog', { name: 'Add a server' });
  await form.getByLabel('Paste from').fill(snippet);
  await expect(form.getByLabel('Command or web address')).not.toHaveValue('');
  return form;
}

export async function installPackage(page: Locator, typed: string): Promise<void> {
  await page.getByRole('textbox').fill(typed);
  await page.getByRole('button', { name: 'Install', exact: true }).click();
}

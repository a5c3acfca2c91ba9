import type { Locator } from '@playwright/test';
import type { ScratchHome } from './home';
import type { Pinyon } from './pinyon';

/** Opens Settings from the sidebar, unless it is open, and gives the page with this name. */
export async function openSettings(app: Pinyon, name: string): Promise<Locator> {
  const dialog = app.page.getByRole('dialog', { name: 'Settings' });
  if (!(await dialog.isVisible())) await app.button('Settings').click();
  await dialog.getByRole('navigation').getByRole('button', { name, exact: true }).click();
  return dialog.getByRole('region', { name, exact: true });
}

export function piSettings(home: ScratchHome): Record<string, unknown> {
  return JSON.parse(home.read('.pi/agent/settings.json')) as Record<string, unknown>;
}

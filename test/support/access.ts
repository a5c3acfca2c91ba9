import { expect } from '@playwright/test';
import type { Pinyon } from './pinyon';

type LevelName = 'Ask before changes' | 'Work in this folder' | 'Full access';

/** Sets the shown chat's level as a user does. With "Full access" no tool asks. */
export async function chooseAccess(app: Pinyon, level: LevelName = 'Full access'): Promise<void> {
  await app.page.getByRole('button', { name: /^Access: / }).click();
  await app.page.getByRole('menuitemradio', { name: level }).click();
  await expect(app.button(`Access: ${level}`)).toBeVisible();
}

import { join } from 'node:path';
import type { SettingsManager } from '@earendil-works/pi-coding-agent';
import type { Scope } from '../protocol/abilities';
import type { Pi } from './host';

export function folderOf(pi: Pi, scope: Scope, cwd: string): string {
  return scope === 'user' ? pi.getAgentDir() : join(cwd, pi.CONFIG_DIR_NAME);
}

export function settingsPath(pi: Pi, scope: Scope = 'user', cwd = ''): string {
  return join(folderOf(pi, scope, cwd), 'settings.json');
}

/** The user's own, without those of any folder. */
export function globalSettings(pi: Pi): SettingsManager {
  return pi.SettingsManager.create(process.cwd(), pi.getAgentDir(), { projectTrusted: false });
}

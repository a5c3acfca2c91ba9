import { join } from 'node:path';
import type { DefaultPackageManager, SettingsManager } from '@earendil-works/pi-coding-agent';
import type { Outcome, Scope } from '../../protocol/abilities';
import type { FileFault } from '../../protocol/accounts-service';
import type { Pi } from '../host';
import { JsonFile } from '../json-file';

export type PiSettings = ReturnType<SettingsManager['getGlobalSettings']>;

export function folderOf(pi: Pi, scope: Scope, cwd: string): string {
  return scope === 'user' ? pi.getAgentDir() : join(cwd, pi.CONFIG_DIR_NAME);
}

export function settingsPath(pi: Pi, scope: Scope, cwd: string): string {
  return join(folderOf(pi, scope, cwd), 'settings.json');
}

/** A folder's own files count only once the user trusts it. */
export function scopesIn(pi: Pi, cwd: string): Scope[] {
  const saved = new pi.ProjectTrustStore(pi.getAgentDir()).get(cwd);
  const personal = pi.SettingsManager.create(cwd, pi.getAgentDir(), { projectTrusted: false });
  return (saved ?? personal.getDefaultProjectTrust() === 'always') ? ['user', 'project'] : ['user'];
}

export function refusalFor(fault: FileFault | null): Outcome {
  return fault && { kind: 'unreadable-file', fault };
}

export async function editSettings(
  pi: Pi,
  scope: Scope,
  cwd: string,
  change: (file: JsonFile<PiSettings>) => void,
): Promise<Outcome> {
  return refusalFor(await JsonFile.edit(settingsPath(pi, scope, cwd), change));
}

interface Packaging {
  manager: DefaultPackageManager;
  settings: SettingsManager;
  fault: FileFault | null;
}

export function openPackaging(pi: Pi, cwd: string): Packaging {
  const agentDir = pi.getAgentDir();
  const scopes = scopesIn(pi, cwd);
  const settings = pi.SettingsManager.create(cwd, agentDir, { projectTrusted: scopes.includes('project') });
  return {
    manager: new pi.DefaultPackageManager({
      cwd,
      agentDir,
      settingsManager: settings,
      commandOutput: 'capture',
    }),
    settings,
    fault: scopes.flatMap((scope) => new JsonFile(settingsPath(pi, scope, cwd)).fault ?? [])[0] ?? null,
  };
}

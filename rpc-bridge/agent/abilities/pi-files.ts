import type { DefaultPackageManager, SettingsManager } from '@earendil-works/pi-coding-agent';
import type { Outcome, Scope } from '../../protocol/abilities';
import type { FileFault } from '../../protocol/accounts-service';
import type { Pi } from '../host';
import { JsonFile } from '../json-file';
import { settingsPath, globalSettings } from '../pi-folders';

export type PiSettings = ReturnType<SettingsManager['getGlobalSettings']>;

/** A folder's own files count only once the user trusts it. */
export function scopesIn(pi: Pi, cwd: string): Scope[] {
  const saved = new pi.ProjectTrustStore(pi.getAgentDir()).get(cwd);
  return (saved ?? globalSettings(pi).getDefaultProjectTrust() === 'always') ? ['user', 'project'] : ['user'];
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

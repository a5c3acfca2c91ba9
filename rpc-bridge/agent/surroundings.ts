// Makes the agent at home on this computer: its variables, certificates and shell.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import tls from 'node:tls';
import type { SettingsManager } from '@earendil-works/pi-coding-agent';
import { CERTIFICATES_VARIABLE, type Surroundings } from '../protocol/process-service';
import type { Pi } from './host';
import { globalSettings } from './pi-folders';
import { noteProxies } from './proxy';

/** Waits for main's first message. A subagent has no line to main, and has inherited it all. */
export async function takeSurroundings(): Promise<void> {
  if (process.send) {
    const [given] = (await once(process, 'message')) as [Surroundings];
    Object.assign(process.env, given.variables);
    noteProxies(given.systemProxy);
  }
  trustSystemCertificates();
}

/** Node has a list of its own, and reads NODE_EXTRA_CA_CERTS only as it starts. */
function trustSystemCertificates(): void {
  try {
    const file = process.env.NODE_EXTRA_CA_CERTS ?? process.env[CERTIFICATES_VARIABLE];
    const named = file && existsSync(file) ? [readFileSync(file, 'utf8')] : [];
    const singles = named.flatMap(
      (text) => text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [],
    );
    tls.setDefaultCACertificates([
      ...tls.getCACertificates(),
      ...tls.getCACertificates('system'),
      ...singles,
    ]);
  } catch (error) {
    console.error('The certificates of the system could not be used:', error);
  }
}

export function hasBash(pi: Pi, settings: SettingsManager): boolean {
  try {
    return !!pi.getShellConfig(settings.getShellPath());
  } catch {
    return false;
  }
}

/** Pi's flags for a Windows that has no bash. */
export function shellFlags(pi: Pi, platform = process.platform): string[] {
  return platform !== 'win32' || hasBash(pi, globalSettings(pi)) ? [] : ['--tools', '-bash,+powershell'];
}

// Makes the agent at home on this computer: its variables, proxy, certificates and shell.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import http from 'node:http';
import tls from 'node:tls';
import type { SettingsManager } from '@earendil-works/pi-coding-agent';
import type { ChosenProxy } from '../protocol/pi-settings-service';
import { CERTIFICATES_VARIABLE, type Surroundings } from '../protocol/process-service';
import { globalSettings } from './accounts/catalogue';
import type { Pi } from './host';

const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];
const THIS_COMPUTER = 'localhost,127.0.0.1,::1,[::1]';

let systemProxy: string | null = null;

/** Waits for main's first message. A subagent has no line to main, and has inherited it all. */
export async function takeSurroundings(): Promise<void> {
  if (process.send) {
    const [given] = (await once(process, 'message')) as [Surroundings];
    Object.assign(process.env, given.variables);
    systemProxy = given.systemProxy;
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

const proxyInEnvironment = (): string | undefined =>
  PROXY_VARIABLES.map((name) => process.env[name]).find(Boolean);

/** A proxy cannot reach a model that runs here. */
const directHosts = (): string => process.env.NO_PROXY ?? process.env.no_proxy ?? THIS_COMPUTER;

/** As in Pi, a proxy in the environment comes before its setting. */
export function chosenProxy(pi: Pi): ChosenProxy | null {
  const address = proxyInEnvironment() ?? globalSettings(pi).getGlobalSettings().httpProxy?.trim();
  return address ? { address, direct: directHosts() } : null;
}

function proxyVariables(pi: Pi): Record<string, string> {
  const proxy = proxyInEnvironment() ? null : (chosenProxy(pi)?.address ?? systemProxy);
  return proxy ? { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, NO_PROXY: directHosts() } : {};
}

let hasStarted = false;
let dropProxy = (): void => {};

/** For requests from a parked child. Pi takes up the proxy only when it starts. */
export function followProxy(pi: Pi): void {
  if (hasStarted) return;
  dropProxy();
  dropProxy = http.setGlobalProxyFromEnv({ ...process.env, ...proxyVariables(pi) });
}

export function handProxyToPi(pi: Pi): void {
  hasStarted = true;
  Object.assign(process.env, proxyVariables(pi));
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

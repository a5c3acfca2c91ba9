/** What Electron and Chromium read or set for themselves. */
const ELECTRONS_OWN =
  /^(ELECTRON_|CHROME_(DESKTOP|CRASHPAD)|ORIGINAL_XDG_CURRENT_DESKTOP$|FC_FONTATIONS$|NO_AT_BRIDGE$)/;

export function withoutElectron(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !ELECTRONS_OWN.test(name)));
  // Electron poses as another desktop on some systems.
  const desktop = env.ORIGINAL_XDG_CURRENT_DESKTOP;
  return desktop ? { ...kept, XDG_CURRENT_DESKTOP: desktop } : kept;
}

const SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS5: 'socks5' };

/** The first choice in Chromium's answer, such as `PROXY host:8080; DIRECT`, as an address. */
export function proxyAddress(rules: string): string | null {
  const [kind = '', host] = rules.split(/[;\s]+/);
  const scheme = SCHEMES[kind];
  return scheme && host ? `${scheme}://${host}` : null;
}

/** NO_PROXY as Chromium's rules. To Pi a name stands for all under it too, and a space separates. */
export function bypassRules(noProxy: string): string {
  const hosts = noProxy.split(/[,\s]+/).filter(Boolean);
  return hosts.flatMap((host) => (/^[a-z]/i.test(host) ? [host, `.${host}`] : host)).join(',');
}

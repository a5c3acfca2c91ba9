import { unescape } from 'node:querystring';
import { session, type ClientRequest, type Session } from 'electron';
import type { ChosenProxy } from '../../rpc-bridge/protocol/pi-settings-service';
import { bypassRules } from '../environment/variables';

let findProxy = (): Promise<ChosenProxy | null> => Promise.resolve(null);
let inUse: { key: string; url: URL | null; isSet: Promise<unknown> } = {
  key: JSON.stringify(null),
  url: null,
  isSet: Promise.resolve(),
};

/** In memory, so nothing is left on disk. */
export function webSession(): Session {
  return session.fromPartition('web', { cache: false });
}

export function takeProxyFrom(source: typeof findProxy): void {
  findProxy = source;
}

/** Sends what main fetches the way that Pi's own requests go. Terminal Pi may change the setting at any time. */
export async function followProxy(): Promise<void> {
  const proxy = await findProxy();
  const key = JSON.stringify(proxy);
  if (key !== inUse.key) {
    const url = proxy && new URL(proxy.address.includes('://') ? proxy.address : `http://${proxy.address}`);
    const config = url
      ? { proxyRules: `${url.protocol}//${url.host}`, proxyBypassRules: bypassRules(proxy.direct) }
      : ({ mode: 'system' } as const);
    inUse = { key, url, isSet: Promise.all([webSession().setProxy(config), webSession().clearAuthCache()]) };
  }
  await inUse.isSet;
}

/** The password goes only to the proxy, and only once, since a wrong one would be asked for without end. */
export function signInToProxy(request: ClientRequest): void {
  let { url } = inUse;
  request.on('login', ({ isProxy }, answer) => {
    if (isProxy && url?.username) answer(unescape(url.username), unescape(url.password));
    else answer();
    url = null;
  });
}

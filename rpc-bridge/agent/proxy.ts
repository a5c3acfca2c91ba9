// Chooses the proxy: the environment's, the one in Pi's settings, or the system's.
import type { ChosenProxy } from '../protocol/pi-settings-service';
import type { systemProxyService } from '../protocol/process-service';
import type { AgentHost, Pi } from './host';
import { globalSettings } from './pi-folders';
import { setUpDispatcher } from './pi-internals/dispatcher';

type Host = Pick<AgentHost, 'pi' | 'side'>;

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
/** A proxy cannot reach a model that runs here. */
const THIS_COMPUTER = 'localhost,127.0.0.1,::1,[::1]';

let given: { byEnvironment?: string; direct?: string; bySystem?: string } = {};
let hasStarted = false;
/** The hosts that the system has been asked about, while its proxy is the one in use. */
let asked: Map<string, Promise<void>> | undefined;
let watchedFetch: typeof fetch | undefined;

/** Call before anything here, which changes the variables that this reads. */
export function noteProxies(bySystem: string | null): void {
  given = {
    byEnvironment: PROXY_VARIABLES.map((name) => process.env[name]).find(Boolean),
    direct: process.env.no_proxy ?? process.env.NO_PROXY,
    bySystem: bySystem ?? undefined,
  };
}

/** As in Pi, a proxy in the environment comes before its setting. */
export function chosenProxy(pi: Pi): ChosenProxy | null {
  const address = given.byEnvironment ?? globalSettings(pi).getGlobalSettings().httpProxy?.trim();
  return address ? { address, direct: given.direct ?? THIS_COMPUTER } : null;
}

function setVariables(pi: Pi): void {
  if (given.byEnvironment) return;
  const chosen = chosenProxy(pi)?.address;
  const proxy = chosen ?? given.bySystem;
  asked = proxy && !chosen && given.direct === undefined ? new Map() : undefined;
  if (proxy) {
    Object.assign(process.env, {
      HTTP_PROXY: proxy,
      HTTPS_PROXY: proxy,
      NO_PROXY: given.direct ?? THIS_COMPUTER,
    });
  } else {
    for (const name of PROXY_VARIABLES) delete process.env[name];
    if (given.direct === undefined) delete process.env.NO_PROXY;
  }
}

/** The system tells its exceptions only one address at a time, and Pi reads NO_PROXY again for each request. */
function followExceptions({ side }: Host): void {
  if (!asked || globalThis.fetch === watchedFetch) return;
  const system = side.use<typeof systemProxyService>('system-proxy');
  async function learn({ origin, hostname }: URL): Promise<void> {
    if (await system.isDirect({ origin })) process.env.NO_PROXY += `,${hostname}`;
  }
  const stock = globalThis.fetch;
  globalThis.fetch = watchedFetch = async (input, init) => {
    const url = URL.parse(input instanceof Request ? input.url : input);
    if (asked && url?.protocol.startsWith('http')) {
      if (!asked.has(url.hostname))
        asked.set(
          url.hostname,
          learn(url).catch(() => {}),
        );
      await asked.get(url.hostname);
    }
    return stock(input, init);
  };
}

/** For requests from a parked child. Pi takes up the proxy only when it starts. */
export function followProxy(host: Host): void {
  if (hasStarted) return;
  setVariables(host.pi);
  setUpDispatcher();
  followExceptions(host);
}

export function handProxyToPi(host: Host): void {
  hasStarted = true;
  setVariables(host.pi);
  // Pi installs its own `fetch` only if nobody has replaced Node's.
  if (asked) setUpDispatcher();
  followExceptions(host);
}
